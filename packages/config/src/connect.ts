import { extendProvider, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { asObject, compact } from '@hermes/provider-core/json';
import type { Connection } from './connection.js';
import { keyCommandHooks } from './key-command.js';

/** `profile` with a connection's settings applied. It throws if the connection has a fault. */
export function connect(profile: ProviderProfile, connection: Connection): ProviderProfile {
  const { baseUrl, apiKey, keyEnv, keyCommand, apiMode, headers, extraBody, maxTokens } = connection;
  const { certificates, timeouts, secrets, providerOptions, fault } = connection;
  if (fault) throw new ProviderError('config', fault, { provider: profile.name });
  if (Object.keys(connection).length === 0) return profile;
  const contextLengths = compact({
    ...asObject(profile.providerOptions?.contextLengths),
    ...connection.contextLengths,
  });
  const connected = extendProvider(profile, {
    ...(baseUrl && { baseUrl, baseUrlEnvVar: undefined }),
    ...(keyEnv && { envVars: [keyEnv], keyOptional: false, getApiKey: undefined }),
    ...(apiKey && { getApiKey: apiKey }),
    ...(maxTokens && { defaultMaxTokens: maxTokens, getMaxTokens: () => maxTokens }),
    ...(certificates && { getCaCertificates: () => certificates }),
    ...(timeouts && { getTimeoutMs: (id) => timeouts.get(id) ?? timeouts.get('*') ?? profile.getTimeoutMs?.(id) }),
    ...(apiMode && {
      async route(context) {
        const own = await profile.route?.(context);
        return (own?.apiMode ?? profile.apiMode) === apiMode ? { ...own, apiMode } : { apiMode };
      },
    }),
    defaultHeaders: headers,
    buildExtraBody: extraBody && (() => extraBody),
    getSecrets: secrets && (() => secrets),
    providerOptions: compact({ ...profile.providerOptions, ...providerOptions, contextLengths }),
  });
  return keyCommand ? extendProvider(connected, keyCommandHooks(connected, keyCommand)) : connected;
}
