import { andThen } from '../and-then.js';
import type { Awaitable } from '../json.js';
import { hostnameOf, sameOrigin } from '../url.js';
import { defineProvider } from './define.js';
import type { HookContext, ProfileInput, ProfilePatch, ProviderProfile, RequestExtras } from './types.js';
import { validateProfile } from './validate.js';

type Build<T> = (context: HookContext) => Awaitable<T | undefined>;
type Prepare<T> = (value: T, context: HookContext) => Awaitable<T>;

function merged<T>(
  first: Build<T> | undefined,
  second: Build<T> | undefined,
  merge: (a?: T, b?: T) => T,
): Build<T> | undefined {
  if (!first || !second) return first ?? second;
  return (context) => andThen(first(context), (a) => andThen(second(context), (b) => merge(a, b)));
}

function chained<T>(first: Prepare<T> | undefined, second: Prepare<T> | undefined): Prepare<T> | undefined {
  if (!first || !second) return first ?? second;
  return (value, context) => andThen(first(value, context), (result) => second(result, context));
}

function mergeObjects<T extends object>(a?: T, b?: T): T {
  return { ...a, ...b } as T;
}

/** Header names ignore case, so a patch's `x-team` replaces the base's `X-Team`. */
function mergeHeaders(a: Record<string, string> = {}, b?: Record<string, string>): Record<string, string> {
  const replaced = Object.keys(b ?? {}).map((name) => name.toLowerCase());
  return { ...Object.fromEntries(Object.entries(a).filter(([name]) => !replaced.includes(name.toLowerCase()))), ...b };
}

function mergeExtras(a?: RequestExtras, b?: RequestExtras): RequestExtras {
  return {
    extraBody: mergeObjects(a?.extraBody, b?.extraBody),
    topLevel: mergeObjects(a?.topLevel, b?.topLevel),
    headers: mergeHeaders(a?.headers, b?.headers),
  };
}

/** A patch that clears every way in which a profile finds a credential. */
export const NO_CREDENTIALS: ProfilePatch = {
  envVars: undefined,
  authType: undefined,
  oauth: undefined,
  getApiKey: undefined,
  authorize: undefined,
};

/** What the base does not hand down to this patch. */
function withheld(base: ProviderProfile, patch: ProfilePatch): ProfilePatch {
  const moved = patch.baseUrl ? { baseUrlPinned: true, modelsUrl: undefined } : {};
  if (!patch.name || patch.name.toLowerCase() === base.name.toLowerCase()) return moved;
  const sameHost = !patch.baseUrl || hostnameOf(patch.baseUrl) === hostnameOf(base.baseUrl);
  const sameServer = !patch.baseUrl || patch.baseUrl === base.baseUrl || sameOrigin(patch.baseUrl, base.baseUrl);
  return {
    ...moved,
    ...(!sameServer && { ...NO_CREDENTIALS, baseUrlEnvVar: undefined, signupUrl: undefined, getHostname: undefined }),
    aliases: [],
    hostnames: sameHost ? [] : undefined,
    displayName: undefined,
  };
}

/**
 * Patches part of a profile. Data is replaced; headers, extra body, model rules and the `build…` hooks merge; the `prepare…`
 * hooks chain; other hooks replace. A new `name` inherits no aliases or hostnames, nor credentials at another origin.
 * @example
 * extendProvider(kimi, { baseUrl: 'https://llm.corp.example/v1' });
 */
export function extendProvider(profile: ProfileInput, patch: ProfilePatch): ProviderProfile {
  const base = defineProvider(profile);
  validateProfile(patch, base.name);
  return defineProvider({
    ...base,
    ...withheld(base, patch),
    ...patch,
    name: patch.name ?? base.name,
    defaultHeaders: mergeHeaders(base.defaultHeaders, patch.defaultHeaders),
    extraBody: (base.extraBody || patch.extraBody) && mergeObjects(base.extraBody, patch.extraBody),
    modelRules: patch.modelRules ? [...(base.modelRules ?? []), ...patch.modelRules] : base.modelRules,
    operations: (base.operations || patch.operations) && mergeObjects(base.operations, patch.operations),
    buildExtraBody: merged(base.buildExtraBody, patch.buildExtraBody, mergeObjects),
    buildApiKwargsExtras: merged(base.buildApiKwargsExtras, patch.buildApiKwargsExtras, mergeExtras),
    getSecrets:
      base.getSecrets && patch.getSecrets
        ? (env) => [base, patch].flatMap((one) => one.getSecrets?.(env) ?? [])
        : (base.getSecrets ?? patch.getSecrets),
    prepareMessages: chained(base.prepareMessages, patch.prepareMessages),
    prepareTools: chained(base.prepareTools, patch.prepareTools),
    prepareBody: chained(base.prepareBody, patch.prepareBody),
  });
}
