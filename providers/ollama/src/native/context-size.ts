import { type JsonObject, ProviderError } from '@hermes/provider-core';

/** The context size that the user asked for, in tokens. Unset or 0 leaves it to the server. */
export function contextSize({ ollamaNumCtx }: JsonObject): number | undefined {
  const size = Number(ollamaNumCtx ?? 0);
  if (Number.isInteger(size) && size >= 0) return size || undefined;
  throw new ProviderError('config', 'providerOptions.ollamaNumCtx must be a number of tokens, such as 32768.');
}
