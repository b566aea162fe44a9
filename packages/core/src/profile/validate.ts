import { ERROR_KINDS, ProviderError } from '../errors.js';
import { isObject, type JsonObject } from '../json.js';
import { EFFORTS } from '../models/effort.js';
import { didYouMean } from '../suggest.js';
import { CORE_VERSION } from '../version.js';
import { API_MODES, OMIT_TEMPERATURE } from './constants.js';
import type { ProviderProfile } from './types.js';

/** Returns what is wrong with the value at `path`, if anything is. */
type Check = (value: unknown, path: string) => string | undefined;

/** Follows a word that is not known and is no typo, since a later release may have added it. */
const UPGRADE = ` If the profile was written for a newer version, upgrade @hermes/provider-core from ${CORE_VERSION}.`;

const must =
  (expected: string, test: (value: unknown) => boolean): Check =>
  (value, path) =>
    test(value) ? undefined : `${path} must be ${expected}.`;

const matching = (expected: string, pattern: RegExp): Check =>
  must(expected, (value) => typeof value === 'string' && pattern.test(value));

const oneOf =
  (values: readonly string[], otherwise = ''): Check =>
  (value, path) => {
    if (values.includes(value as string)) return undefined;
    const advice = typeof value === 'string' ? didYouMean(value, values) || UPGRADE : '';
    return `${path} must be one of ${values.join(', ')}.${otherwise}${advice}`;
  };

const listOf =
  (check: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? value.map((item, i) => check(item, `${path}[${i}]`)).find(Boolean)
      : `${path} must be a list.`;

const mapOf =
  (checkFor: (key: string) => Check): Check =>
  (value, path) =>
    isObject(value)
      ? Object.entries(value)
          .map(([key, item]) => checkFor(key)(item, path ? `${path}.${key}` : key))
          .find(Boolean)
      : `${path || 'it'} must be an object.`;

function shape(fields: Record<string, Check>, required: string[] = []): Check {
  const known = mapOf((key) => (value, path) => {
    if (Object.hasOwn(fields, key)) return value == null ? undefined : fields[key]?.(value, path);
    // `base_url` is a way to misspell `baseUrl`, however many underscores it has.
    const suggestion = didYouMean(key.replace(/[_-]/g, ''), Object.keys(fields));
    return suggestion
      ? `${path} is not a known field.${suggestion}`
      : `${path} is not in this version of core.${UPGRADE}`;
  });
  return (value, path) => {
    const missing = isObject(value) && required.find((key) => value[key] == null);
    return known(value, path) ?? (missing ? `${path && `${path}.`}${missing} is required.` : undefined);
  };
}

function compiles(value: unknown): boolean {
  try {
    return value instanceof RegExp || (typeof value === 'string' && Boolean(new RegExp(value)));
  } catch {
    return false;
  }
}

const text = must('a string', (value) => typeof value === 'string');
const flag = must('true or false', (value) => typeof value === 'boolean');
const count = must('a positive whole number', (value) => Number.isInteger(value) && Number(value) > 0);
const object = must('an object', isObject);
const hook = must('a function', (value) => typeof value === 'function');
const pattern = must('a regular expression', compiles);
const name = matching('a name such as "acme-ai", without spaces', /^[\p{L}\p{N}][^\s:\p{C}]*(:[^\s:\p{C}]+)?$/u);
const variable = matching('the name of an environment variable, such as ACME_API_KEY', /^[A-Za-z_]\w*$/);
const url = must(
  'an http or https URL',
  (value) =>
    typeof value === 'string' &&
    (/^(\$\{|$)/.test(value) || (/^https?:\/\//i.test(value) && URL.canParse(value.replace(/\$\{\w+\}/g, '1')))),
);
const settings = ['unset', 'off', 'on', 'effort', ...EFFORTS.slice(1)].map((key) => [key, object]);

const FIELDS: Record<keyof ProviderProfile, Check> = {
  name,
  aliases: listOf(name),
  displayName: text,
  signupUrl: url,
  apiMode: text,
  baseUrl: url,
  baseUrlEnvVar: variable,
  baseUrlPinned: flag,
  modelsUrl: url,
  hostnames: listOf(matching('a lower-case host name', /^[a-z\d.-]+$/)),
  adoptsHostRules: flag,
  envVars: listOf(variable),
  keyOptional: flag,
  authType: text,
  authHeader: matching('a header name', /^[\w-]+$/),
  oauth: shape(
    {
      deviceAuthorizationUrl: url,
      tokenUrl: url,
      clientId: text,
      clientIdEnvVar: variable,
      scope: text,
      refreshTokenHeader: text,
      refreshMarginSeconds: count,
    },
    ['deviceAuthorizationUrl', 'tokenUrl', 'clientId'],
  ),
  defaultHeaders: mapOf(() => text),
  fixedTemperature: must('a number or "omit"', (value) => value === OMIT_TEMPERATURE || Number.isFinite(value)),
  supportsVision: flag,
  supportsVisionToolMessages: flag,
  supportsHealthCheck: flag,
  fallbackModels: listOf(text),
  defaultMaxTokens: count,
  maxTokensField: oneOf(['max_tokens', 'max_completion_tokens']),
  defaultAuxModel: text,
  extraBody: object,
  omitFields: listOf(text),
  providerOptions: object,
  reasoning: listOf(
    shape({ models: pattern, apiMode: text, efforts: listOf(oneOf(EFFORTS)), ...Object.fromEntries(settings) }),
  ),
  reasoningEcho: oneOf(['required', 'never']),
  toolCallIds: shape({ pattern, length: count }, ['pattern']),
  promptCacheModels: listOf(text),
  structuredOutput: oneOf(['native', 'tool', 'json']),
  streamOnly: flag,
  errorCodes: mapOf(() => oneOf(ERROR_KINDS)),
  getHostname: hook,
  protocol: hook,
  route: hook,
  prepareMessages: hook,
  prepareTools: hook,
  buildExtraBody: hook,
  buildApiKwargsExtras: hook,
  prepareBody: hook,
  getMaxTokens: hook,
  getTimeoutMs: hook,
  getSecrets: hook,
  getCaCertificates: hook,
  getApiKey: hook,
  authorize: hook,
  fetchModels: hook,
};

/** The name of every field and hook that a profile may have. */
export const PROFILE_FIELDS: readonly string[] = Object.keys(FIELDS);

const whole = shape(FIELDS, ['name']);
const partial = shape(FIELDS);

function unknownMode({ apiMode, protocol }: JsonObject): string | undefined {
  if (apiMode == null || protocol) return undefined;
  return oneOf(API_MODES, ' Any other needs a protocol hook.')(apiMode, 'apiMode');
}

/** Throws a `config` error that names the first field at fault. `patched` names the profile that a patch is for. */
export function validateProfile(input: unknown, patched?: string): void {
  const fault = patched ? partial(input, '') : (whole(input, '') ?? unknownMode(input as JsonObject));
  if (!fault) return;
  const provider = isObject(input) && typeof input.name === 'string' ? input.name : patched;
  throw new ProviderError('config', `Invalid provider profile${provider ? ` "${provider}"` : ''}: ${fault}`, {
    provider,
  });
}
