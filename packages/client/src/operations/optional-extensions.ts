import type { CallOptions } from '../call/options.js';
import type { ChatExtensions } from './chat/chat.js';
import { buildForwarded } from './chat/request/forwarded.js';
import { JSON_MODE_FALLBACK } from './object/refusals.js';

const loadPartialArguments: ChatExtensions['loadFilter'] = async () =>
  (await import('./partial/partial-arguments.js')).withPartialArguments;

/** What a call's options add to a chat. The lite client has none of them. */
export function optionalExtensions(options: CallOptions): ChatExtensions | undefined {
  const { partialArguments, jsonModeFallback, forwarded } = options;
  if (!partialArguments && !jsonModeFallback && !forwarded) return undefined;
  return {
    ...(jsonModeFallback && JSON_MODE_FALLBACK),
    build: buildForwarded,
    loadFilter: partialArguments ? loadPartialArguments : undefined,
  };
}
