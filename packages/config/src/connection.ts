import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { API_MODES, didYouMean, secretsIn } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import { readCertificates } from './certificates.js';
import { type KeyCommand, readKeyCommand } from './key-command.js';
import { fold, type Keys, type Section } from './section.js';

/** The settings that the default model, an endpoint, a fallback and an alias have in common. */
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
  request_timeout_seconds: [],
  key_cmd: [],
  // Hermes Agent hides some variables from a command unless they are listed here. This library hides none.
  key_cmd_env: [],
  ssl_ca_cert: [],
  ssl_verify: [],
};

/** How to reach a provider. A setting that the file leaves out is absent. */
export interface Connection {
  baseUrl?: string;
  /** Throws if the key is to come from a `${VAR}` that is not set. */
  apiKey?(): string;
  keyEnv?: string;
  keyCommand?: KeyCommand;
  /** PEM certificates to trust in place of the system's. */
  certificates?: string;
  apiMode?: string;
  headers?: Record<string, string>;
  extraBody?: JsonObject;
  maxTokens?: number;
  providerOptions?: JsonObject;
  /** By model id. `*` is any other model. */
  contextLengths?: Record<string, number>;
  /** In milliseconds, by model id. `*` is any other model. */
  timeouts?: ReadonlyMap<string, number>;
  /** The values to mask in errors and dry runs. */
  secrets?: string[];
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

/** People often put the key itself here by mistake, so the value is never expanded, or quoted in a message. */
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
  const headers = section.entries(setting).map(([name, value, within]) => [name, section.textAt(within, value)]);
  return compact(Object.fromEntries(headers));
}

/** A setting in seconds, as milliseconds. */
export function readTimeout(section: Section, name: string): number | undefined {
  const seconds = section.number(name, 0.001, 1_000_000);
  return seconds && Math.round(seconds * 1000);
}

/** Hermes Agent's settings that this library does not apply: the values that need no remark, and what to do instead. */
const UNAPPLIED: [name: string, harmless: RegExp, instead: string][] = [
  ['ssl_verify', /^(true|yes|on)?$/i, 'Certificates are always checked. To trust your own, name it in ssl_ca_cert.'],
  ['auth_mode', /^(api_key)?$/i, 'Give a token as the key, or a command that prints one in key_cmd.'],
];

export function readProviderOptions(section: Section): Connection['providerOptions'] {
  return compact({ ollamaNumCtx: section.number('ollama_num_ctx', 0) });
}

export function readConnection(section: Section): Connection {
  for (const [name, harmless, instead] of UNAPPLIED) {
    if (!harmless.test(String(section.raw(name) ?? ''))) section.warn([section.key(name)], `has no effect. ${instead}`);
  }
  const timeout = readTimeout(section, 'request_timeout_seconds');
  const filledBefore = section.filled.length;
  const settings = {
    baseUrl: readUrl(section),
    apiKey: readKey(section),
    keyEnv: readKeyEnv(section),
    keyCommand: readKeyCommand(section),
    headers: compact({ ...readHeaders(section, 'default_headers'), ...readHeaders(section, 'extra_headers') }),
    extraBody: compact(section.data('extra_body') ?? {}),
  };
  const { baseUrl, headers, extraBody } = settings;
  const secrets = secretsIn({ baseUrl, headers, fields: extraBody, filled: section.filled.slice(filledBefore) });
  const others = {
    apiMode: readMode(section),
    certificates: readCertificates(section),
    timeouts: timeout ? new Map([['*', timeout]]) : undefined,
    maxTokens: section.number('max_tokens', 1),
    providerOptions: readProviderOptions(section),
    secrets: secrets.length > 0 ? secrets : undefined,
  };
  return compact({ ...settings, ...others, fault: section.faults[0] }) ?? {};
}

/** Whether the connection says where its key comes from. */
export const hasKey = ({ apiKey, keyEnv, keyCommand }: Connection): boolean => Boolean(apiKey || keyEnv || keyCommand);

/** The settings that may go to another server than the one that they were written for. */
export function withoutCredentials({
  apiKey,
  keyEnv,
  keyCommand,
  headers,
  certificates,
  ...rest
}: Connection): Connection {
  return rest;
}

/** `own` over `beneath`. A key from any source replaces every source of the other's. */
export function layered(beneath: Connection, own: Connection): Connection {
  const { apiKey, keyEnv, keyCommand } = hasKey(own) ? own : beneath;
  const headers = compact({ ...beneath.headers, ...own.headers });
  const secrets = beneath.secrets ? [...beneath.secrets, ...(own.secrets ?? [])] : own.secrets;
  return compact({ ...beneath, ...own, apiKey, keyEnv, keyCommand, headers, secrets }) ?? {};
}
