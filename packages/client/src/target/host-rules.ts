import { defineProvider, extendProvider, type ProviderProfile } from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { NO_CREDENTIALS } from '@hermes/provider-core/internal';

/** What an endpoint takes from the profile that owns its host: the request rules, and no credential or address. */
function requestRules(owner: ProviderProfile): ProviderProfile {
  const local = { keyOptional: undefined, modelsUrl: undefined, providerOptions: undefined, baseUrlEnvVar: undefined };
  return defineProvider({ ...owner, ...NO_CREDENTIALS, ...local });
}

/** An endpoint that stands for any URL, as a patch over the profile that owns its host. */
export function adoptHostRules(endpoint: ProviderProfile, owner: ProviderProfile): ProviderProfile {
  // These two are guesses about an unknown server, and this server is known.
  const { reasoning: _reasoning, fetchModels: _fetchModels, ...patch } = endpoint;
  const defaults = defineProvider({ name: endpoint.name });
  for (const field of ['apiMode', 'supportsVision', 'supportsVisionToolMessages'] as const)
    if (patch[field] === defaults[field]) delete (patch as Partial<ProviderProfile & object>)[field as never];
  // The user's fields must beat the owner's hook, which comes later in the order than data does.
  const withFields = extendProvider(requestRules(owner), { buildExtraBody: () => endpoint.extraBody });
  return extendProvider(withFields, patch);
}

/** A configured endpoint's key and headers were given for its own URL, and stay behind when another replaces it. */
export function atUrl(profile: ProviderProfile, baseUrl: string | undefined): ProviderProfile {
  const moved = profile.adoptsHostRules && profile.baseUrl && baseUrl && !sameOrigin(profile.baseUrl, baseUrl);
  if (!moved) return profile;
  return defineProvider({
    ...profile,
    ...NO_CREDENTIALS,
    baseUrl: '',
    defaultHeaders: {},
    getCaCertificates: undefined,
  });
}
