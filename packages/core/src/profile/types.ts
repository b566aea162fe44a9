import type { Awaitable, JsonObject } from '../json.js';
import type { ChatMessage } from '../messages.js';
import type { Operations } from '../operations/codec.js';
import type { Protocol, WireRequest } from '../protocol.js';
import type { Tool } from '../request.js';
import type { ChatResult, ModelInfo } from '../result.js';
import type { AuthorizeContext, CountContext, HookContext, ListContext } from './context.js';
import type { ApiMode, DefaultedFields, Env, OptionalFields, ProfileData } from './data.js';

export type * from './context.js';
export type { ApiMode, DeviceCodeLogin, Env, ProfileData, ReasoningRule, ToolCallIdRule } from './data.js';

/** A request that is ready to send. Header names are in lower case. */
export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  /** It must not arrive twice, so it takes a new connection, which cannot have gone stale. */
  once?: boolean;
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
  /** Sent with every operation, above `defaultHeaders`. */
  headers?: Record<string, string>;
  /** The path to use in place of the protocol's own, for a host that serves the protocol elsewhere. */
  rewritePath?(path: string, stream: boolean): string;
}

/** The start of a reply, before anything has read it. */
export interface ReplyHead {
  status: number;
  /** The first piece of the body that arrived, up to 512 bytes. */
  head: string;
}

/** Another way to send a request to the same server. */
export interface Detour {
  apiMode: ApiMode;
  baseUrl: string;
  /** Loads `apiMode`, if it is neither built in nor the profile's own. */
  protocol?(): Promise<Protocol | { default: Protocol }>;
  /** The codecs that go with it, in place of the profile's. */
  operations?: Operations;
  /** Shown in the result's `adjustments`. */
  reason: string;
}

interface Hooks {
  /**
   * What it serves beside chat, and with which codecs. Default: `embed`, if its chat protocol has a usual format for it.
   * @example { rerank: true, image: () => import('./image.js') }
   */
  operations?: Operations;
  /** Loads the wire protocol that `apiMode` names. */
  protocol?(): Promise<Protocol | { default: Protocol }>;
  /** Picks the protocol or URL by model or key. It never moves a host that the user set. */
  route?(context: HookContext): Awaitable<Route | undefined>;
  /**
   * Sees each request before it is sent, and again with the start of its reply. A detour drops both, and has the request
   * built and sent anew, once. It never runs in a dry run. While its promise is pending, the reply is held back.
   */
  reroute?(request: HttpRequest, reply: ReplyHead | undefined, context: HookContext): Awaitable<Detour | undefined>;
  /** Sees each finished chat reply with the request that was sent, and throws if it must not count as an answer. */
  checkReply?(result: ChatResult, request: HttpRequest, context: HookContext): Awaitable<void>;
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
  getSecrets?(env?: Env): readonly string[];
  /** PEM certificates to trust for this profile's calls, in place of the system's. It needs the built-in transport on Node. */
  getCaCertificates?(): string | undefined;
  /** Asks the server for the input tokens of a chat request, in place of the protocol. Without a number, they are estimated. */
  countTokens?(request: WireRequest, context: CountContext): Promise<unknown>;
  /** The live model list. */
  fetchModels?(context: ListContext): Promise<readonly (ModelInfo | string)[]>;
}

/** A provider: data plus a few optional hooks. Make one with `defineProvider`. */
export interface ProviderProfile extends ProfileData, Readonly<Hooks> {}

/** What `defineProvider` takes. Only `name` is required. */
export interface ProfileInput extends Partial<DefaultedFields>, OptionalFields, Hooks {
  name: string;
}

/** What `extendProvider` takes. */
export type ProfilePatch = Partial<ProfileInput>;
