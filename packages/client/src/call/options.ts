import type {
  ApiMode,
  Awaitable,
  CredentialStore,
  Env,
  Forwarded,
  JsonObject,
  ModelName,
  ModelRule,
  ProfileInput,
  Reasoning,
  Registry,
} from '@hermes/provider-core';
import type { ClientEvent } from './events.js';
import type { Middleware } from './middleware.js';
import type { Store } from './store.js';

export interface Timeouts {
  /** The longest that one attempt may take, from finding a key to the last byte. Default: 1 hour. */
  timeoutMs?: number;
  /** The longest silence once a response has begun. Default: `timeoutMs` if that is set, else 15 minutes. */
  idleTimeoutMs?: number;
}

/** Settings that belong to one provider. */
export interface ProviderSettings extends Timeouts {
  /** A name, an alias or a profile. With it, `model` is the bare model id. */
  provider?: string | ProfileInput;
  /** A key, a list of keys to use in order, or a function called for each attempt. Default: the profile's variables. */
  apiKey?: string | readonly string[] | (() => Awaitable<string | undefined>);
  /** Replaces the profile's URL. The provider's key follows it. */
  baseUrl?: string;
  /** The wire protocol. It beats the profile's `route`. */
  apiMode?: ApiMode;
  /** Sent with every request, above the profile's own. Their values are masked in errors and dry runs. */
  headers?: Record<string, string>;
  /** Merged into every body, beneath the request's `extra_body`. */
  extraBody?: JsonObject;
  /** Read by the profile's hooks. Each provider's README lists its own. */
  providerOptions?: JsonObject;
}

/** A target to try when those before it fail. It shares no setting with them. */
export interface Fallback extends ProviderSettings {
  /** `provider:model`. */
  model: ModelName;
  /** The one `provider:model` that it stands in for. Default: any. */
  for?: string;
}

/** One member of an alias's pool. */
export interface AliasTarget extends ProviderSettings {
  /** `provider:model`. A `*` in it stands for what the `*` in the alias's name matched. */
  model: ModelName;
  /** Its share of the calls. With 0, it is used only when the others fail. Default: 1. */
  weight?: number;
}

/** What a name of your own stands for: one `provider:model`, or a pool. */
export type Alias =
  | ModelName
  | {
      targets: readonly AliasTarget[];
      /** Tried once every target has failed. Default: the client's. */
      fallbacks?: readonly Fallback[];
    };

export interface CallOptions extends Timeouts {
  /** Ends the call, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Sent above every other header. A fallback does not get them. */
  headers?: Record<string, string>;
  /** Replaces the client's or the alias's fallbacks. `[]` turns them off. */
  fallbacks?: readonly Fallback[];
  /** For a server that passes on its callers' requests. `@hermes/provider-dialects` makes it. The lite client lacks it. */
  forwarded?: Forwarded;
  /** Gives each `tool_call_delta` the arguments so far, as `partial`. The lite client lacks it. */
  partialArguments?: boolean;
  /** If the server refuses the schema in `response_format`, asks again in JSON mode. The lite client lacks it. */
  jsonModeFallback?: boolean;
}

export interface ClientOptions extends ProviderSettings {
  /** The model for a request that names none. */
  model?: ModelName;
  /** The reasoning for a request that says nothing about it. A function picks it for each target. */
  reasoning?: Reasoning | ((target: { provider: string; model: string }) => Reasoning | undefined);
  /**
   * Settings for several providers at once. An unknown name with a `baseUrl` is a generic endpoint.
   * @example { anthropic: { apiKey }, ollama: { baseUrl: 'http://gpu-box:11434' } }
   */
  providers?: Readonly<Record<string, ProviderSettings>>;
  /**
   * Model names of your own. A `*` in a name matches any text.
   * @example { fast: 'groq:openai/gpt-oss-120b', smart: { targets: [{ model: 'east:gpt-5.5', weight: 3 }] } }
   */
  aliases?: Readonly<Record<string, Alias>>;
  /**
   * What is true of your models. These win over every other layer of rules.
   * @example [{ match: '^prod-chat$', like: 'gpt-5.5' }]
   */
  modelRules?: readonly ModelRule[];
  /** @example [{ model: 'openrouter:z-ai/glm-5.2' }, { model: 'custom:qwen3', baseUrl: 'http://localhost:11434/v1' }] */
  fallbacks?: readonly Fallback[];
  /** Retries per target, while no output has reached the caller. Default: 2. */
  maxRetries?: number;
  /** The most attempts in flight at one `provider:model`. Further calls wait their turn. Default: no limit. */
  maxConcurrency?: number;
  /** Prompt-cache markers. Default: on once the history has an assistant turn, or with a `session_id`. */
  promptCache?: boolean | { ttl: '5m' | '1h' };
  /** Runs around each call and attempt. The first is outermost. */
  middleware?: readonly Middleware[];
  /** Called for each attempt, retry and fallback, and when the call ends. What it throws is ignored. */
  onEvent?(event: ClientEvent): void;
  /** Shares cooldowns with other clients and processes. Default: this client's memory. */
  store?: Store;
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
