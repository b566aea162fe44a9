// The part of a profile that is data. Protocols and credential stores read it; the hooks are in types.ts.
import type { ErrorKind } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { Effort } from '../models/effort.js';
import type { ModelRule, ToolCallIdRule } from '../models/types.js';
import type { VendorToolRule } from '../vendor-tools.js';
import type { API_MODES, OMIT_TEMPERATURE } from './constants.js';

/** A built-in wire protocol, or the name of one that the profile loads with `protocol`. */
export type ApiMode = (typeof API_MODES)[number] | (string & {});

export type Env = Readonly<Record<string, string | undefined>>;

/**
 * The body fields that each reasoning setting becomes. A setting that is left out sends nothing, and the
 * string `'$effort'` stands for the effort: the least for `off`, and medium for `on` and `unset`.
 * @example { efforts: ['low', 'high'], effort: { reasoning_effort: '$effort' }, off: { thinking: false } }
 */
export interface ReasoningRule extends Partial<Record<Exclude<Effort, 'none'>, JsonObject>> {
  /** A regular expression, matched against the lower-case model id, or the id that the model is `like`. Default: every model. */
  models?: string | RegExp;
  /** Default: `chat_completions`. */
  apiMode?: ApiMode;
  /** The rule applies only to a model whose rules list its efforts. */
  knownEfforts?: boolean;
  /** The efforts that the vendor takes. Any other becomes the next one up, or the highest. Default: the model's. */
  efforts?: readonly Effort[];
  /** The request says nothing about reasoning. */
  unset?: JsonObject;
  off?: JsonObject;
  /** Reasoning is on, with no effort. */
  on?: JsonObject;
  /** Any effort that has no key of its own. Default: `on`. */
  effort?: JsonObject;
}

export type { ToolCallIdRule };

/** A standard device-code login (RFC 8628). */
export interface DeviceCodeLogin {
  deviceAuthorizationUrl: string;
  tokenUrl: string;
  clientId: string;
  /** A variable that overrides `clientId`. */
  clientIdEnvVar?: string;
  scope?: string;
  /** Send the refresh token in this header, not in the form. */
  refreshTokenHeader?: string;
  /** Renew this long before expiry. Default: 120. */
  refreshMarginSeconds?: number;
}

/** The fields that `defineProvider` fills in when they are left out. */
export interface DefaultedFields {
  /** Other names for lookup, which ignores case. */
  aliases: readonly string[];
  /** Default: the name. */
  displayName: string;
  /** Default: `chat_completions`. */
  apiMode: ApiMode;
  /** Empty when the user must give one. `${VAR}` is filled in from the environment. */
  baseUrl: string;
  /** The variables that may hold the key, in order. With none, a key is optional. */
  envVars: readonly string[];
  /** How the user gets a credential. Default: `api_key`. */
  authType: string;
  defaultHeaders: Readonly<Record<string, string>>;
  /** Chat Completions: whether an image may go into a tool message as it is. Default: false. */
  supportsVision: boolean;
  /** Chat Completions: false when tool content must be a string. Default: true. */
  supportsVisionToolMessages: boolean;
  /** False when a failed model listing says nothing about the key. Default: true. */
  supportsHealthCheck: boolean;
  /** Shown when live listing fails. Tool-calling models only. */
  fallbackModels: readonly string[];
  /** The host. Default: that of `baseUrl`. */
  getHostname(): string;
}

export interface OptionalFields {
  signupUrl?: string;
  /** A variable that overrides `baseUrl`. */
  baseUrlEnvVar?: string;
  /** Treat `baseUrl` as set by the user, so that nothing moves it. `extendProvider` sets this. */
  baseUrlPinned?: boolean;
  /** Default: the protocol's own list under the base URL. Unused once the user replaces `baseUrl`. */
  modelsUrl?: string;
  /** The vendor's domains, subdomains included. Default: `getHostname()`. */
  hostnames?: readonly string[];
  /** The profile stands for any URL, and takes the request rules of the installed profile that owns the host. */
  adoptsHostRules?: boolean;
  /**
   * Those of `envVars` that people set for other tools, such as `GITHUB_TOKEN`. One serves a call that names this
   * provider, but does not make it ready, so nothing contacts the provider unasked.
   */
  sharedEnvVars?: readonly string[];
  /** Send the call even when none of `envVars` is set. */
  keyOptional?: boolean;
  /** False: only its name selects it, and `provider: auto` in `config.yaml` never does. Default: true. */
  autoSelect?: boolean;
  /** The header that takes the key; `authorization` gets a bearer token. Default: the protocol's. */
  authHeader?: string;
  /** The word before the key in `authorization`. Default: `Bearer`. */
  authScheme?: string;
  oauth?: DeviceCodeLogin;
  /** Unset: the caller's. `OMIT_TEMPERATURE`: send none. A number: send that. */
  fixedTemperature?: number | typeof OMIT_TEMPERATURE;
  /** The output cap when the caller gives none. */
  defaultMaxTokens?: number;
  /** Chat Completions: the cap's name. Default: by model. `providerOptions.maxTokensField` overrides it. */
  maxTokensField?: 'max_tokens' | 'max_completion_tokens';
  /** A cheap model for side tasks. */
  defaultAuxModel?: string;
  /** Fields added to every body. */
  extraBody?: JsonObject;
  /** Body fields that the vendor refuses. */
  omitFields?: readonly string[];
  /** Defaults beneath the client's `providerOptions`. */
  providerOptions?: JsonObject;
  /** What is true of models at this provider. These win over `@hermes/provider-models`, and the user's win over these. */
  modelRules?: readonly ModelRule[];
  /** The first rule that matches applies. */
  reasoning?: readonly ReasoningRule[];
  /**
   * Chat Completions: how earlier reasoning goes back. `required` puts `reasoning_content` on every assistant
   * turn, and `never` sends none. Default: by model.
   */
  reasoningEcho?: 'required' | 'never';
  toolCallIds?: ToolCallIdRule;
  /** The tools that the vendor runs. The first rule that matches applies, and `[]` says that it has none. Default: the protocol's. */
  vendorTools?: readonly VendorToolRule[];
  /** Models that get prompt-cache markers: those whose id contains one of these. */
  promptCacheModels?: readonly string[];
  /** How `client.object` asks for JSON. With `json`, any request's schema goes into the system text. Default: by protocol and model. */
  structuredOutput?: 'native' | 'tool' | 'json';
  /** The server only streams, so `chat` streams too. */
  streamOnly?: boolean;
  /** The vendor's own error codes. */
  errorCodes?: Readonly<Record<string, ErrorKind>>;
}

/** A profile without its hooks. */
export interface ProfileData extends Readonly<DefaultedFields>, Readonly<OptionalFields> {
  readonly name: string;
}
