import { ProviderError } from '@hermes/provider-core';
import { didYouMean, validateModelRules } from '@hermes/provider-core/internal';
import { asObject, isObject } from '@hermes/provider-core/json';
import type { CallOptions, ClientOptions, ProviderSettings } from './options.js';

/** Throws a `config` error if the option at `path` is at fault. */
type Rule = (value: unknown, path: string) => void;

const must =
  (expected: string, test: (value: unknown) => boolean): Rule =>
  (value, path) => {
    if (!test(value)) throw new ProviderError('config', `The option ${path} must be ${expected}.`);
  };

const isString = (value: unknown): boolean => typeof value === 'string';
const isFunction = (value: unknown): boolean => typeof value === 'function';
const STRING = must('a string', isString);
const OBJECT = must('an object', isObject);
const FUNCTION = must('a function', isFunction);
const FLAG = must('true or false', (value) => typeof value === 'boolean');
const DURATION = must('a positive number of milliseconds', (value) => typeof value === 'number' && value > 0);
const HEADERS = must(
  'a plain object of strings',
  (value) => isObject(value) && !(Symbol.iterator in value) && Object.values(value).every(isString),
);
const atLeast = (least: number): Rule =>
  must(`a whole number, ${least} or more`, (value) => Number.isInteger(value) && Number(value) >= least);
const withMethod = (name: string, expected: string): Rule =>
  must(expected, (value) => isFunction(asObject(value)[name]));

const mapOf =
  (rule: (value: unknown, path: string, name: string) => void): Rule =>
  (value, path) => {
    OBJECT(value, path);
    for (const [name, item] of Object.entries(value as object))
      if (item !== undefined) rule(item, path ? `${path}.${name}` : name, name);
  };

/** An object that may have these options, and no others. */
function shape(rules: Record<string, Rule>): Rule {
  return mapOf((value, path, name) => {
    if (Object.hasOwn(rules, name)) return rules[name]?.(value, path);
    const misplaced = path === name && Object.hasOwn(CLIENT, name);
    const hint = misplaced ? ' Give it to createClient or client.withOptions.' : didYouMean(name, Object.keys(rules));
    throw new ProviderError('config', `Unknown option ${path}.${hint}`);
  });
}

const listOf =
  (expected: string, test: (item: unknown) => boolean, rule: Rule): Rule =>
  (value, path) => {
    must(`a list of ${expected}`, (list) => Array.isArray(list) && list.every(test))(value, path);
    for (const [i, item] of (value as unknown[]).entries()) rule(item, `${path}[${i}]`);
  };

const TIMEOUTS = { timeoutMs: DURATION, idleTimeoutMs: DURATION };
/** The settings that only make sense for a named provider. */
const CONNECTION = {
  apiKey: must('a string, a list of strings or a function', (key) => isFunction(key) || [key].flat().every(isString)),
  baseUrl: STRING,
  apiMode: STRING,
  headers: HEADERS,
  extraBody: OBJECT,
  providerOptions: OBJECT,
};
const PROVIDER: Record<keyof ProviderSettings, Rule> = {
  provider: must('a name or a profile', (value) => isString(value) || isObject(value)),
  ...CONNECTION,
  ...TIMEOUTS,
};

const targets = (rules: Record<string, Rule>): Rule =>
  listOf(
    "{ model: 'provider:model' }",
    (entry) => isString(asObject(entry).model),
    shape({ ...PROVIDER, model: STRING, ...rules }),
  );
const FALLBACKS = targets({ for: STRING });
const POOL = shape({
  targets: targets({ weight: must('a number, 0 or more', (value) => Number.isFinite(value) && Number(value) >= 0) }),
  fallbacks: FALLBACKS,
});

const CLIENT: Record<keyof ClientOptions, Rule> = {
  ...PROVIDER,
  model: STRING,
  reasoning: must('{ enabled, effort } or a function', (value) => isObject(value) || isFunction(value)),
  providers: mapOf(shape(PROVIDER)),
  aliases: mapOf((alias, path) => {
    if (isString(alias)) return;
    must("'provider:model' or { targets: [{ model }] }", Boolean)(asObject(alias).targets?.toString(), path);
    POOL(alias, path);
  }),
  modelRules: validateModelRules,
  fallbacks: FALLBACKS,
  maxRetries: atLeast(0),
  maxConcurrency: atLeast(1),
  promptCache: must('true, false or { ttl }', (value) => typeof value === 'boolean' || isObject(value)),
  middleware: listOf('objects such as { call(call, next) {} }', isObject, (one, path) => {
    const hooks = ['call', 'attempt', 'event', 'tool'].filter((name) => asObject(one)[name] !== undefined);
    for (const name of hooks) FUNCTION(asObject(one)[name], `${path}.${name}`);
    // With no hook at all, a function under another name is probably a misspelt one.
    if (!hooks.length)
      shape({ name: STRING, call: FUNCTION, attempt: FUNCTION, event: FUNCTION, tool: FUNCTION })(one, path);
  }),
  onEvent: FUNCTION,
  store: withMethod('getCooldowns', 'a store, such as redisStore(url)'),
  registry: OBJECT,
  credentials: OBJECT,
  env: OBJECT,
  fetch: FUNCTION,
  dispatcher: withMethod('dispatch', 'an undici dispatcher'),
  warnings() {},
};

const CALL: Record<keyof CallOptions, Rule> = {
  ...TIMEOUTS,
  forwarded: OBJECT,
  signal: withMethod('addEventListener', 'an AbortSignal'),
  headers: HEADERS,
  fallbacks: FALLBACKS,
  partialArguments: FLAG,
  jsonModeFallback: FLAG,
};
const checkCall = shape(CALL);

/** What other libraries call our options. In a body they would do nothing, or show a key to each fallback. */
const OTHER_SPELLINGS: Record<string, string> = {
  api_key: 'createClient as apiKey',
  api_base: 'createClient as baseUrl',
  base_url: 'createClient as baseUrl',
  baseURL: 'createClient as baseUrl',
  abortSignal: 'the second argument of the call as signal',
  extra_headers: 'the second argument of the call as headers',
};

/** Where an option belongs, if it is one that a caller has put in a request by mistake. */
export function homeOfOption(name: string): string | undefined {
  if (Object.hasOwn(OTHER_SPELLINGS, name)) return OTHER_SPELLINGS[name];
  if (Object.hasOwn(CALL, name)) return 'the second argument of the call';
  // Those in lower case, such as `provider` and `store`, are also fields of vendors' requests.
  return Object.hasOwn(CLIENT, name) && /[A-Z]/.test(name) ? 'createClient' : undefined;
}

/** Throws a `config` error that names the first of a call's options that is at fault. */
export function checkCallOptions(options: CallOptions): void {
  must('{ signal }, not the signal itself', (value) => !('aborted' in asObject(value)))(options, 'of a call');
  checkCall(options, '');
}

/** `base` with `changes` over it. A key or a URL was given for one provider, and does not pass to another. */
export function changedOptions(base: ClientOptions, changes: ClientOptions): ClientOptions {
  const moves = 'provider' in changes && changes.provider !== base.provider;
  const kept = Object.entries(base).filter(([name]) => !moves || !Object.hasOwn(CONNECTION, name));
  const aliases = base.aliases && isObject(changes.aliases) && { aliases: { ...base.aliases, ...changes.aliases } };
  return { ...Object.fromEntries(kept), ...changes, ...aliases };
}

/** Throws a `config` error that names the first of a client's options that is at fault. */
export function checkClientOptions(options: ClientOptions): void {
  if (!isObject(options as unknown) || options instanceof Promise) {
    throw new ProviderError('config', 'createClient takes an object of options. Await loadConfig() before passing it.');
  }
  shape(CLIENT)(options, '');
  const orphan = Object.keys(CONNECTION).find((name) => options[name as keyof ProviderSettings] !== undefined);
  if (orphan && !options.provider) {
    throw new ProviderError(
      'config',
      `The option ${orphan} needs the provider option, so that a model string cannot choose who gets it. Add provider: '<name>'.`,
    );
  }
}
