import { type ApiMode, type Awaitable, type Protocol, ProviderError } from '@hermes/provider-core';
import { API_MODES, didYouMean } from '@hermes/provider-core/internal';
import { type LoadProtocol, loadOnce } from './load-once.js';

const BUILT_IN = new Map<string, LoadProtocol>([
  ['chat_completions', () => import('./chat-completions/index.js')],
  ['anthropic_messages', () => import('./anthropic-messages/index.js')],
  ['codex_responses', () => import('./responses/index.js')],
  ['gemini', () => import('./gemini/index.js')],
]);

/** Imports a built-in protocol on first use. */
export function loadProtocol(apiMode: ApiMode): Awaitable<Protocol> {
  const load = BUILT_IN.get(apiMode);
  if (load) return loadOnce(load);
  const message = `apiMode must be one of ${API_MODES.join(', ')}.${didYouMean(apiMode, API_MODES)}`;
  throw new ProviderError('config', message);
}
