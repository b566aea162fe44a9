import {
  type Check,
  count,
  flag,
  listOf,
  mapOf,
  matching,
  must,
  object,
  oneOf,
  pattern,
  shape,
  text,
} from '../checks.js';
import { ERROR_KINDS, ProviderError } from '../errors.js';
import { isObject, type JsonObject } from '../json.js';
import { EFFORTS } from '../models/effort.js';
import { modelRuleList, toolCallIdRule } from '../models/validate.js';
import { API_MODES, OMIT_TEMPERATURE } from './constants.js';
import type { ProviderProfile } from './types.js';

const hook = must('a function', (value) => typeof value === 'function');
const served = must('true, false or a function', (value) => ['boolean', 'function'].includes(typeof value));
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
  sharedEnvVars: listOf(variable),
  keyOptional: flag,
  autoSelect: flag,
  authType: text,
  authHeader: matching('a header name', /^[\w-]+$/),
  authScheme: matching('one word, such as Token', /^[\w-]+$/),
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
    shape({
      models: pattern,
      apiMode: text,
      knownEfforts: flag,
      efforts: listOf(oneOf(EFFORTS)),
      ...Object.fromEntries(settings),
    }),
  ),
  reasoningEcho: oneOf(['required', 'never']),
  modelRules: modelRuleList,
  toolCallIds: toolCallIdRule,
  vendorTools: listOf(
    shape({ type: oneOf(['web_search', 'code_execution']), models: pattern, apiMode: text, body: object }, ['type']),
  ),
  promptCacheModels: listOf(text),
  structuredOutput: oneOf(['native', 'tool', 'json']),
  streamOnly: flag,
  errorCodes: mapOf(() => oneOf(ERROR_KINDS)),
  operations: shape({ chat: flag, embed: served, rerank: served, image: served, speech: served, transcribe: served }),
  getHostname: hook,
  protocol: hook,
  route: hook,
  reroute: hook,
  checkReply: hook,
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
  countTokens: hook,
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
