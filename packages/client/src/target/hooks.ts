import { type Awaitable, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';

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
export async function runHook<T>(profile: ProviderProfile, hook: string, run: () => Awaitable<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    throw hookError(profile, hook, error);
  }
}
