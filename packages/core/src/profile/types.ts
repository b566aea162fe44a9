import type { CredentialStore } from '../credentials.js';
import type { ErrorKind } from '../errors.js';
import type { Awaitable, JsonObject } from '../json.js';
import type { ChatMessage } from '../messages.js';
import type { Effort, Reasoning } from '../models/effort.js';
import type { Protocol } from '../protocol.js';
import type { Adjust, Tool } from '../request.js';
import type { ModelInfo } from '../result.js';
import type { API_MODES, OMIT_TEMPERATURE } from './constants.js';

/** A built-in wire protocol, or the name of one that the profile loads with `protocol`. */
export type ApiMode = (typeof API_MODES)[number] | (string & {});

export type Env = Readonly<Record<string, string | undefined>>;

/** What a hook may read. */
export interface HookContext {
  /** The model id, without the provider's name. Empty while listing models. */
  model: string;
  sessionId: string | undefined;
  /** The caller's `reasoning`. `reasoning_effort` arrives as `{ effort }`. */
  reasoning: Reasoning | undefined;
  baseUrl: string;
  apiMode: ApiMode;
  providerOptions: JsonObject;
  apiKey: string | undefined;
  env: Env;
  credentials: CredentialStore | undefined;
  /** The client's transport, with its proxy rules. It refuses to send in a dry run. */
  fetch: typeof fetch;
  /** True in `buildRequest`, where a hook must use no network. */
  dryRun: boolean;
  /** Explains a change in the result's `adjustments`. */
  adjust: Adjust;
}

export interface AuthorizeContext extends HookContext {
  /** True on the one retry after a 401: renew any cached token. */
  rejected: boolean;
}

export interface ListContext extends HookContext {
  /** Fetches JSON with the same key and headers as a chat. `url` is absolute, or a path under the base URL. */
  getJson(url: string, options?: { anonymous?: boolean }): Promise<unknown>;
  /** The models at `url`, from every page. Default: the profile's `modelsUrl`, else the protocol's own list. */
  list(url?: string, options?: { anonymous?: boolean }): Promise<ModelInfo[]>;
}

/** A request that is ready to send. Header names are in lower case. */
export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

export interface Authorization {
  /** Sent in place of the key. */
  token?: string;
  /** Added to the request, such as a signature. */
  headers?: Record<string, string>;
  /** The base URL that this token is for. It never moves a host that the user set. */
  baseUrl?: string;
}

export interface RequestExtras {
  extraBody?: JsonObject;
  topLevel?: JsonObject;
  headers?: Record<string, string>;
}

export interface Route {
  apiMode?: ApiMode;
  /** When the user set a base URL, this is used only if it has the same origin. */
  baseUrl?: string;
  authHeader?: string;
}

/**
 * The body fields that each reasoning setting becomes. A setting that is left out sends nothing, and the
 * string `'$effort'` stands for the effort: the least for `off`, and medium for `on` and `unset`.
 * @example { efforts: ['low', 'high'], effort: { reasoning_effort: '$effort' }, off: { thinking: false } }
 */
export interface ReasoningRule extends Partial<Record<Exclude<Effort, 'none'>, JsonObject>> {
  /** A regular expression, matched against the lower-case model id. Default: every model. */
  models?: string | RegExp;
  /** Default: `chat_completions`. */
  apiMode?: ApiMode;
  /** The efforts that the vendor takes. Any other becomes the next one up, or the highest. */
  efforts?: readonly Effort[];
  /** The request says nothing about reasoning. */
  unset?: JsonObject;
  off?: JsonObject;
  /** Reasoning is on, with no effort. */
  on?: JsonObject;
  /** Any effort that has no key of its own. Default: `on`. */
  effort?: JsonObject;
}

/** Which tool-call ids a target takes. */
export interface ToolCallIdRule {
  /** A regular expression that a legal id matches. */
  pattern: string;
  /** The length of the letters and digits that replace any other id. Default: 24. */
  length?: number;
}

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
interface Defaults {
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

interface Options {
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
  /** Send the call even when none of `envVars` is set. */
  keyOptional?: boolean;
  /** The header that takes the key; `authorization` gets a bearer token. Default: the protocol's. */
  authHeader?: string;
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
  /** The first rule that matches applies. */
  reasoning?: readonly ReasoningRule[];
  /**
   * Chat Completions: how earlier reasoning goes back. `required` puts `reasoning_content` on every assistant
   * turn, and `never` sends none. Default: by model.
   */
  reasoningEcho?: 'required' | 'never';
  toolCallIds?: ToolCallIdRule;
  /** Models that get prompt-cache markers: those whose id contains one of these. */
  promptCacheModels?: readonly string[];
  /** How `client.object` asks for JSON. With `json`, any request's schema goes into the system text. Default: by protocol and model. */
  structuredOutput?: 'native' | 'tool' | 'json';
  /** The server only streams, so `chat` streams too. */
  streamOnly?: boolean;
  /** The vendor's own error codes. */
  errorCodes?: Readonly<Record<string, ErrorKind>>;

  /** Loads the wire protocol that `apiMode` names. */
  protocol?(): Promise<Protocol | { default: Protocol }>;
  /** Picks the protocol or URL by model or key. It never moves a host that the user set. */
  route?(context: HookContext): Awaitable<Route | undefined>;
  /** The messages to send. The hook gets a copy of the caller's. */
  prepareMessages?(messages: readonly ChatMessage[], context: HookContext): Awaitable<readonly ChatMessage[]>;
  /** The tools to send, when there are any. */
  prepareTools?(tools: readonly Tool[], context: HookContext): Awaitable<readonly Tool[]>;
  /** Vendor-only body fields. */
  buildExtraBody?(context: HookContext): Awaitable<JsonObject | undefined>;
  /** Body fields and headers. `extraBody` wins over `topLevel`. */
  buildApiKwargsExtras?(context: HookContext): Awaitable<RequestExtras | undefined>;
  /** The wire body to send, before the user's own extra body is merged in. */
  prepareBody?(body: JsonObject, context: HookContext): Awaitable<JsonObject>;
  /** The default output cap for one model. */
  getMaxTokens?(model: string): number | undefined;
  /** The profile's own key or keys, tried before `envVars`. */
  getApiKey?(env: Env): string | readonly string[] | undefined;
  /** Credentials for one attempt: a token, or a signature. It never runs in a dry run. */
  authorize?(request: HttpRequest, context: AuthorizeContext): Awaitable<Authorization | undefined>;
  /** The longest that one attempt at this model may take, when neither the call nor the client sets `timeoutMs`. */
  getTimeoutMs?(model: string): number | undefined;
  /** Values in this profile, such as a header's, to mask in errors and dry runs. Keys are masked without it. */
  getSecrets?(): readonly string[];
  /** PEM certificates to trust for this profile's calls, in place of the system's. It needs the built-in transport on Node. */
  getCaCertificates?(): string | undefined;
  /** The live model list. */
  fetchModels?(context: ListContext): Promise<readonly (ModelInfo | string)[]>;
}

/** A provider: data plus a few optional hooks. Make one with `defineProvider`. */
export interface ProviderProfile extends Readonly<Defaults>, Readonly<Options> {
  readonly name: string;
}

/** What `defineProvider` takes. Only `name` is required. */
export interface ProfileInput extends Partial<Defaults>, Options {
  name: string;
}

/** What `extendProvider` takes. */
export type ProfilePatch = Partial<ProfileInput>;
