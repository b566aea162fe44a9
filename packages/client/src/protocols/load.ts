import { type ApiMode, type Protocol, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { API_MODES, didYouMean } from '@hermes/provider-core/internal';

type Load = NonNullable<ProviderProfile['protocol']>;

const BUILT_IN = new Map<string, Load>([
  ['chat_completions', () => import('./chat-completions/index.js')],
  ['anthropic_messages', () => import('./anthropic-messages/index.js')],
  ['codex_responses', () => import('./responses/index.js')],
  ['gemini', () => import('./gemini/index.js')],
]);

const loaded = new WeakMap<Load, Promise<Protocol>>();

/** Imports a protocol on first use. The profile's own serves the profile's `apiMode`. */
export function loadProtocol(apiMode: ApiMode, profile: ProviderProfile): Promise<Protocol> {
  const load = (apiMode === profile.apiMode && profile.protocol) || BUILT_IN.get(apiMode);
  if (!load) {
    throw new ProviderError(
      'config',
      `apiMode must be one of ${API_MODES.join(', ')}.${didYouMean(apiMode, API_MODES)}`,
    );
  }
  let protocol = loaded.get(load);
  if (!protocol) {
    protocol = load().then((module) => ('default' in module ? module.default : module));
    loaded.set(load, protocol);
  }
  return protocol;
}
