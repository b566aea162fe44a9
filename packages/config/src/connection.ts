import { extendProvider, type JsonObject, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { API_MODES, didYouMean } from '@hermes/provider-core/internal';
import { asObject, compact, isObject } from '@hermes/provider-core/json';
import { fold, type Keys, type Section } from './section.js';

/** The settings that the default model, an endpoint and a fallback have in common. */
export const CONNECTION_KEYS: Keys = {
  base_url: ['api_base', 'url', 'api'],
  api_key: [],
  key_env: ['api_key_env'],
  api_mode: ['transport'],
  extra_headers: ['headers'],
  default_headers: [],
  extra_body: [],
  max_tokens: ['max_output_tokens'],
  ollama_num_ctx: [],
  auth_mode: [],
  key_cmd: [],
  ssl_ca_cert: [],
  ssl_verify: [],
};

/** How to reach a provider. A setting that the file leaves out is absent. */
export interface Connection {
  baseUrl?: string;
  /** Throws if the key is to come from a `${VAR}` that is not set. */
  apiKey?(): string;
  keyEnv?: string;
  apiMode?: string;
  headers?: Record<string, string>;
  extraBody?: JsonObject;
  maxTokens?: number;
  providerOptions?: JsonObject;
  /** By model id. `*` is any other model. */
  contextLengths?: Record<string, number>;
  /** Why it cannot be used. */
  fault?: string;
}

function readUrl(section: Section): string | undefined {
  const known = section.faults.length;
  const url = section.text('base_url');
  if (!url || section.faults.length > known || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  section.fail([section.key('base_url')], 'must be a URL that starts with http:// or https://.');
  return url;
}

function readKey(section: Section): Connection['apiKey'] {
  const faults: string[] = [];
  const key = section.text('api_key', faults);
  if (!key && faults.length === 0) return undefined;
  return () => {
    if (faults[0]) throw new ProviderError('config', faults[0]);
    return key as string;
  };
}

/** The name is never expanded or quoted: by mistake it is often the key itself. */
function readKeyEnv(section: Section): string | undefined {
  const written = section.raw('key_env');
  if (written === undefined) return undefined;
  const name = /^(?:\$\{?)?([A-Za-z_]\w*)\}?$/.exec(String(written).trim())?.[1];
  const { env } = section.source;
  if (name) return env[name] === undefined && env[name.toUpperCase()] ? name.toUpperCase() : name;
  return section.fail(
    [section.key('key_env')],
    'must name a variable, such as WORK_KEY. A key itself goes in api_key.',
  );
}

function readMode(section: Section): string | undefined {
  const text = section.text('api_mode');
  if (!text) return undefined;
  const problem = `must be one of ${API_MODES.join(', ')}.${didYouMean(text, API_MODES)}`;
  return API_MODES.find((mode) => fold(mode) === fold(text)) ?? section.fail([section.key('api_mode')], problem);
}

function readHeaders(section: Section, setting: string): Connection['headers'] {
  const key = section.key(setting);
  const written = section.raw(setting) ?? {};
  if (!isObject(written)) return section.fail([key], 'must hold "Name: value" lines.');
  const headers = Object.entries(written).map(([name, value]) => [name, section.textAt([key, name], value)]);
  return compact(Object.fromEntries(headers));
}

/** Hermes Agent's settings that this library does not apply: the values that need no remark, and what to do instead. */
const UNAPPLIED: [name: string, harmless: RegExp, instead: string][] = [
  ['ssl_verify', /^(true|yes|on)?$/i, 'Certificates are always checked. To trust your own, set NODE_EXTRA_CA_CERTS.'],
  ['ssl_ca_cert', /^$/, 'Set NODE_EXTRA_CA_CERTS to that file.'],
  ['key_cmd', /^$/, 'No command is run. Put its output in a variable, and name that in key_env.'],
  ['auth_mode', /^(api_key)?$/i, "Give a token as the key, or in code give the client's apiKey option a function."],
];

export function readConnection(section: Section): Connection {
  for (const [name, harmless, instead] of UNAPPLIED) {
    if (!harmless.test(String(section.raw(name) ?? ''))) section.warn([section.key(name)], `has no effect. ${instead}`);
  }
  const settings = {
    baseUrl: readUrl(section),
    apiKey: readKey(section),
    keyEnv: readKeyEnv(section),
    apiMode: readMode(section),
    headers: compact({ ...readHeaders(section, 'default_headers'), ...readHeaders(section, 'extra_headers') }),
    extraBody: compact(section.data('extra_body') ?? {}),
    maxTokens: section.number('max_tokens', 1),
    providerOptions: compact({ ollamaNumCtx: section.number('ollama_num_ctx', 0) }),
  };
  return compact({ ...settings, fault: section.faults[0] }) ?? {};
}

/** `own` over `beneath`. A key of either kind replaces both kinds. */
export function layered(beneath: Connection, own: Connection): Connection {
  const { apiKey, keyEnv } = own.apiKey || own.keyEnv ? own : beneath;
  return (
    compact({ ...beneath, ...own, apiKey, keyEnv, headers: compact({ ...beneath.headers, ...own.headers }) }) ?? {}
  );
}

/** `profile`, reached as `connection` says. It throws if the connection has a fault. */
export function connect(profile: ProviderProfile, connection: Connection): ProviderProfile {
  const { baseUrl, apiKey, keyEnv, apiMode, headers, extraBody, maxTokens, providerOptions, fault } = connection;
  const contextLengths = compact({
    ...asObject(profile.providerOptions?.contextLengths),
    ...connection.contextLengths,
  });
  if (fault) throw new ProviderError('config', fault, { provider: profile.name });
  if (Object.keys(connection).length === 0) return profile;
  return extendProvider(profile, {
    ...(baseUrl && { baseUrl, baseUrlEnvVar: undefined }),
    ...(keyEnv && { envVars: [keyEnv], keyOptional: false, getApiKey: undefined }),
    ...(apiKey && { getApiKey: apiKey }),
    ...(maxTokens && { defaultMaxTokens: maxTokens, getMaxTokens: () => maxTokens }),
    ...(apiMode && {
      async route(context) {
        const own = await profile.route?.(context);
        return (own?.apiMode ?? profile.apiMode) === apiMode ? { ...own, apiMode } : { apiMode };
      },
    }),
    defaultHeaders: headers,
    buildExtraBody: extraBody && (() => extraBody),
    providerOptions: compact({ ...profile.providerOptions, ...providerOptions, contextLengths }),
  });
}
