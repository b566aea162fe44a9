import {
  type ApiMode,
  type Awaitable,
  type CredentialStore,
  type Env,
  type ErrorKind,
  type JsonObject,
  type ProfileInput,
  ProviderError,
  type Reasoning,
  type Registry,
} from '@hermes/provider-core';
import { didYouMean } from '@hermes/provider-core/internal';
import { asObject, isObject } from '@hermes/provider-core/json';

/** Settings that belong to one provider. */
export interface ProviderSettings {
  /** A name, an alias or a profile. With it, `model` is the bare model id. */
  provider?: string | ProfileInput;
  /** A key, a list of keys to use in order, or a function called for each attempt. Default: the profile's variables. */
  apiKey?: string | readonly string[] | (() => Awaitable<string | undefined>);
  /** Replaces the profile's URL. The provider's key follows it. */
  baseUrl?: string;
  /** The wire protocol. It beats the profile's `route`. */
  apiMode?: ApiMode;
  /** Sent with every request, above the profile's own. */
  headers?: Record<string, string>;
  /** Merged into every body, beneath the request's `extra_body`. */
  extraBody?: JsonObject;
  /** Read by the profile's hooks. Each provider's README lists its own. */
  providerOptions?: JsonObject;
}

/** A target to try when those before it fail. It shares no setting with them. */
export interface Fallback extends ProviderSettings {
  /** `provider:model`. */
  model: string;
}

export interface Timeouts {
  /** The longest that one attempt may take, from finding a key to the last byte. Default: 1 hour. */
  timeoutMs?: number;
  /** The longest silence once a response has begun. Default: `timeoutMs` if that is set, else 15 minutes. */
  idleTimeoutMs?: number;
}

export interface CallOptions extends Timeouts {
  /** Ends the call, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** A step of recovery. It holds no secret, prompt text or server message, so it is safe to log. */
export type ClientEvent = { provider: string; model: string } & (
  | { type: 'attempt'; attempt: number }
  | { type: 'retry'; attempt: number; kind: ErrorKind; status?: number; delayMs: number; reason: RetryReason }
  | { type: 'fallback'; from: string; kind?: ErrorKind }
);

/** `key`: the next key or a renewed token. `repair`: without something that the server refused. */
export type RetryReason = 'backoff' | 'key' | 'repair';

export interface ClientOptions extends ProviderSettings, Timeouts {
  /** The model for a request that names none. */
  model?: string;
  /** The reasoning for a request that says nothing about it. */
  reasoning?: Reasoning;
  /** @example [{ model: 'openrouter:z-ai/glm-5.2' }, { model: 'custom:qwen3', baseUrl: 'http://localhost:11434/v1' }] */
  fallbacks?: readonly Fallback[];
  /** Retries per target, while no output has reached the caller. Default: 2. */
  maxRetries?: number;
  /** Prompt-cache markers. Default: on once the history has an assistant turn, or with a `session_id`. */
  promptCache?: boolean | { ttl: '5m' | '1h' };
  /** Hears of each attempt, retry and fallback. What it throws is ignored. */
  onEvent?(event: ClientEvent): void;
  /** Default: the one that `registerProvider` and discovery fill. */
  registry?: Registry;
  /** Saved keys and logins, such as `fileStore()` from `@hermes/provider-auth`. Default: none. */
  credentials?: CredentialStore;
  /** Where keys, base URLs and proxy settings are read. Default: `process.env`. */
  env?: Env;
  /** Sends all HTTP, in place of the built-in transport and its proxy rules. */
  fetch?: typeof fetch;
  /** An undici 7 dispatcher, for custom TLS or pooling. It replaces the built-in proxy rules. */
  dispatcher?: object;
  /** Ignored, so that the result of `loadConfig()` can be passed whole. */
  warnings?: unknown;
}

type Rule = [expected: string, test: (value: unknown) => boolean];

const isString = (value: unknown): boolean => typeof value === 'string';
const isFunction = (value: unknown): boolean => typeof value === 'function';
const STRING: Rule = ['a string', isString];
const OBJECT: Rule = ['an object', isObject];
const FUNCTION: Rule = ['a function', isFunction];
const DURATION: Rule = ['a positive number of milliseconds', (value) => typeof value === 'number' && value > 0];

const PROVIDER_RULES: Record<keyof ProviderSettings, Rule> = {
  provider: ['a name or a profile', (value) => isString(value) || isObject(value)],
  apiKey: ['a string, a list of strings or a function', (value) => isFunction(value) || [value].flat().every(isString)],
  baseUrl: STRING,
  apiMode: STRING,
  headers: ['an object of strings', (value) => isObject(value) && Object.values(value).every(isString)],
  extraBody: OBJECT,
  providerOptions: OBJECT,
};
const TIMEOUT_RULES: Record<keyof Timeouts, Rule> = { timeoutMs: DURATION, idleTimeoutMs: DURATION };
const CLIENT_RULES: Record<keyof ClientOptions, Rule> = {
  ...PROVIDER_RULES,
  ...TIMEOUT_RULES,
  model: STRING,
  reasoning: OBJECT,
  fallbacks: [
    "a list of { model: 'provider:model' }",
    (value) => Array.isArray(value) && value.every((entry) => isString(entry?.model)),
  ],
  maxRetries: ['a whole number, 0 or more', (value) => Number.isInteger(value) && Number(value) >= 0],
  promptCache: ['true, false or { ttl }', (value) => typeof value === 'boolean' || isObject(value)],
  onEvent: FUNCTION,
  registry: OBJECT,
  credentials: OBJECT,
  env: OBJECT,
  fetch: FUNCTION,
  dispatcher: ['an undici dispatcher', (value) => isFunction(asObject(value).dispatch)],
  warnings: ['anything', () => true],
};

function check(options: object, rules: Record<string, Rule>, path = ''): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule)
      throw new ProviderError('config', `Unknown option ${path}${name}.${didYouMean(name, Object.keys(rules))}`);
    if (!rule[1](value)) throw new ProviderError('config', `The option ${path}${name} must be ${rule[0]}.`);
  }
}

export function validateTimeouts({ timeoutMs, idleTimeoutMs }: Timeouts): void {
  if (timeoutMs !== undefined || idleTimeoutMs !== undefined) check({ timeoutMs, idleTimeoutMs }, TIMEOUT_RULES);
}

/** Throws a `config` error that names the first option at fault. */
export function validateOptions(options: ClientOptions): void {
  if (!isObject(options as unknown) || options instanceof Promise) {
    throw new ProviderError('config', 'createClient takes an object of options. Await loadConfig() before passing it.');
  }
  check(options, CLIENT_RULES);
  for (const [i, fallback] of (options.fallbacks ?? []).entries()) {
    check(fallback, { ...PROVIDER_RULES, model: STRING }, `fallbacks[${i}].`);
  }
  const orphan = Object.keys(PROVIDER_RULES).find((name) => options[name as keyof ProviderSettings] !== undefined);
  if (orphan && !options.provider) {
    throw new ProviderError(
      'config',
      `The option ${orphan} needs the provider option, so that a model string cannot choose who gets it. Add provider: '<name>'.`,
    );
  }
}
