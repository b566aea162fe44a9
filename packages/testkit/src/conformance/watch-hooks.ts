import { defineProvider, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';

/** Whether an error is a request for some setting, which a hook may make by design. */
export function asksForSetUp(error: unknown): boolean {
  return error instanceof ProviderError && error.kind === 'config';
}

/** A copy of a profile whose hooks report when they throw or change their arguments. */
export function watchHooks(profile: ProviderProfile, report: (problem: string) => void): ProviderProfile {
  const watched = (name: string, hook: (...args: unknown[]) => unknown) => {
    return (...args: unknown[]): unknown => {
      const before = JSON.stringify(args);
      const returned = (value: unknown): unknown => {
        if (JSON.stringify(args) !== before) report(`${name} changes what it is given. Return a changed copy.`);
        return value;
      };
      const threw = (error: unknown): never => {
        // The scripted server cannot know a vendor's own listing format, and a failed listing has a fallback.
        if (name !== 'fetchModels' && !asksForSetUp(error)) report(`${name} throws: ${messageOf(error)}`);
        throw error;
      };
      try {
        const value = hook.apply(profile, args);
        return value instanceof Promise ? value.then(returned, threw) : returned(value);
      } catch (error) {
        return threw(error);
      }
    };
  };
  const hooks = Object.entries(profile).filter(([, value]) => typeof value === 'function');
  return defineProvider({
    ...profile,
    ...Object.fromEntries(hooks.map(([name, hook]) => [name, watched(name, hook)])),
  });
}
