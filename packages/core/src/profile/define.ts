import { isObject } from '../json.js';
import { hostnameOf } from '../url.js';
import { DEFAULT_API_MODE } from './constants.js';
import type { ProfileInput, ProviderProfile } from './types.js';
import { validateProfile } from './validate.js';

const BRAND = Symbol.for('hermes.provider-profile');

/** Whether `value` came from `defineProvider`, in this copy of core or another. */
export function isProfile(value: unknown): value is ProviderProfile {
  return isObject(value) && BRAND in value;
}

function frozenCopy(value: unknown): unknown {
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, frozenCopy(item)])));
}

function getHostname(this: ProviderProfile): string {
  return hostnameOf(this.baseUrl);
}

/**
 * Validates a profile, fills in its defaults and freezes it.
 * @example
 * export default defineProvider({ name: 'acme', envVars: ['ACME_API_KEY'], baseUrl: 'https://api.acme.example/v1' });
 */
export function defineProvider(input: ProfileInput): ProviderProfile {
  if (isProfile(input)) return input;
  validateProfile(input);
  const given = Object.entries(input).filter(([, value]) => value != null);
  const profile = frozenCopy({
    name: input.name,
    aliases: [],
    displayName: input.name,
    apiMode: DEFAULT_API_MODE,
    baseUrl: '',
    envVars: [],
    authType: input.oauth ? 'oauth_device_code' : 'api_key',
    defaultHeaders: {},
    supportsVision: false,
    supportsVisionToolMessages: true,
    supportsHealthCheck: true,
    fallbackModels: [],
    getHostname,
    ...Object.fromEntries(given),
  }) as ProviderProfile;
  return Object.freeze(Object.defineProperty({ ...profile }, BRAND, { value: true }));
}

/** The domains that a profile owns. */
export function hostnamesOf(profile: ProviderProfile): readonly string[] {
  return profile.hostnames ?? [profile.getHostname()].filter(Boolean);
}
