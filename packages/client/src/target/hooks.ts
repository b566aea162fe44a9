import { type Awaitable, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { isPending } from '@hermes/provider-core/internal';

function hookError({ name }: ProviderProfile, hook: string, error: unknown): ProviderError {
  if (error instanceof ProviderError) return error;
  return new ProviderError('config', `The ${hook} hook of ${name} failed: ${messageOf(error)}`);
}

/** Runs a profile's synchronous hook. What it throws becomes a `config` error that names it. */
export function callHook<T>(profile: ProviderProfile, hook: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw hookError(profile, hook, error);
  }
}

/** The same as `callHook`, for a hook that may be asynchronous. */
export function runHook<T>(profile: ProviderProfile, hook: string, run: () => Awaitable<T>): Awaitable<T> {
  const result = callHook(profile, hook, run);
  if (!isPending(result)) return result;
  return Promise.resolve(result).catch((error: unknown) => {
    throw hookError(profile, hook, error);
  });
}
