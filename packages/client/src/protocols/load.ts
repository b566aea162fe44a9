import { type ApiMode, type Protocol, ProviderError } from '@hermes/provider-core';
import { API_MODES, didYouMean, memo } from '@hermes/provider-core/internal';

const BUILT_IN = new Map<string, () => Promise<{ default: Protocol }>>([
  ['chat_completions', () => import('./chat-completions/index.js')],
  ['anthropic_messages', () => import('./anthropic-messages/index.js')],
  ['codex_responses', () => import('./responses/index.js')],
  ['gemini', () => import('./gemini/index.js')],
]);

/** Imports a built-in protocol on first use. */
export const loadProtocol: (apiMode: ApiMode) => Promise<Protocol> = memo((apiMode) => {
  const load = BUILT_IN.get(apiMode);
  if (load) return load().then((module) => module.default);
  const message = `apiMode must be one of ${API_MODES.join(', ')}.${didYouMean(apiMode, API_MODES)}`;
  throw new ProviderError('config', message);
});
