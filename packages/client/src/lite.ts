// The client put together from only what is imported: no discovery, and no protocol that is not passed in.
import { defineProvider, type Protocol, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import type { CallOptions, ClientOptions } from './call/options.js';
import { type ChatClient, chatClient } from './chat-client.js';
import { createState, type Sources } from './target/state.js';

export { ProviderError } from '@hermes/provider-core';
export type { ChatClient, ChatStream } from './chat-client.js';
export type { PartialReply } from './operations/chat/partial-reply.js';
export { checkSchemas } from './operations/chat/reply/check-schemas.js';
export { default as anthropicMessages } from './protocols/anthropic-messages/index.js';
export { default as chatCompletions } from './protocols/chat-completions/index.js';
export { default as gemini } from './protocols/gemini/index.js';
export { default as responses } from './protocols/responses/index.js';

export interface LiteOptions extends ClientOptions {
  /** The wire protocols that the providers use. One that a profile brings itself need not be listed. */
  protocols: readonly Protocol[];
  /** This module's `checkSchemas`. Without it, a schema that the model enforces only in part is refused. */
  checkSchemas?: Sources['checkSchemas'];
}

/** A registry of the one profile that was given, so that a fallback or an alias can name it. */
function registryOf(provider: ClientOptions['provider']): Sources['registry'] {
  const profile = typeof provider === 'object' ? defineProvider(provider) : undefined;
  const names = profile ? [profile.name, ...profile.aliases] : [];
  return {
    get: async (name) => (names.includes(name.toLowerCase()) ? profile : undefined),
    getByHost: async () => undefined,
    entries: async () => [],
  };
}

function refuseExtensions({ partialArguments, jsonModeFallback, forwarded }: CallOptions): undefined {
  if (partialArguments || jsonModeFallback || forwarded)
    throw new ProviderError('config', 'partialArguments, jsonModeFallback and forwarded need the full client.');
}

/**
 * Makes a client that has `chat` and `stream`, for a small bundle. It takes the full client's options.
 * @example
 * const client = createClient({ provider: kimi, protocols: [chatCompletions] });
 */
export function createClient({ protocols, checkSchemas, ...options }: LiteOptions): ChatClient {
  function protocol(apiMode: string, { name }: ProviderProfile): Protocol {
    const found = protocols?.find((one) => one.name === apiMode);
    if (found) return found;
    throw new ProviderError('config', `${name} speaks ${apiMode} here. Add that protocol to the protocols option.`);
  }
  const registry = options.registry ?? registryOf(options.provider);
  return chatClient(createState(options, { registry, protocol, checkSchemas }), refuseExtensions);
}
// This also brings the known ids and options into a user's compilation.
export type { ModelIds } from '@hermes/provider-models';
