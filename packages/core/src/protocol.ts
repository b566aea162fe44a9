import type { Conversation, ConversationOptions } from './conversation.js';
import type { ErrorKind } from './errors.js';
import type { JsonObject } from './json.js';
import type { ChatMessage } from './messages.js';
import type { Reasoning } from './models/effort.js';
import type { ModelRules } from './models/types.js';
import type { CountContext, ListContext } from './profile/context.js';
import type { ApiMode, ProfileData, ToolCallIdRule } from './profile/data.js';
import type { ReplyDecoder, ReplySink } from './reply-sink.js';
import type { Adjust, ChatRequest, Tool } from './request.js';
import type { ModelInfo } from './result.js';
import type { VendorToolRule } from './vendor-tools.js';

/** A request after repair and the profile's hooks. A protocol only translates it. */
export interface ProtocolRequest {
  model: string;
  rules: ModelRules;
  profile: ProfileData;
  providerOptions: JsonObject;
  stream: boolean;
  /** The repaired history, without `_hermes`. */
  messages: readonly ChatMessage[];
  /** The same history, for protocols that are built on turns. */
  conversation(options?: ConversationOptions): Conversation;
  /** The caller's functions. The vendor's own tools are added to the body afterwards. */
  tools: readonly Tool[];
  hasVendorTools: boolean;
  /** The caller's other fields, such as `temperature` and `tool_choice`. None is null. */
  fields: Omit<ChatRequest, 'messages'> & JsonObject;
  /** The caller's cap, or else a default one. */
  maxTokens: number | undefined;
  /**
   * Unset when one of the profile's `reasoning` rules has dealt with it. A protocol that reads this or `sessionId`
   * sends it, or says through `adjust` why not. An effort is one that the model takes. "Off" arrives even for a model
   * that cannot stop, so that the protocol can ask for its least effort and hide the thoughts.
   */
  reasoning: Reasoning | undefined;
  sessionId: string | undefined;
  adjust: Adjust;
}

export interface WireRequest {
  /** Joined to the base URL. It may hold a query. */
  path: string;
  body: JsonObject;
}

/** What a protocol's own repairs may read. */
export interface RepairContext {
  rules: ModelRules;
  profile: ProfileData;
  adjust: Adjust;
}

/** A history under repair. `origins` gives, for each message, the index of the caller's message that it came from. */
export interface TracedHistory {
  messages: readonly ChatMessage[];
  origins?: readonly number[];
}

/** How a protocol asks for the tools that a vendor runs. Each function gives fields to merge into the body. */
export interface VendorToolFormat {
  /** What the protocol's own vendor offers, for a profile that declares nothing. */
  rules?(rules: ModelRules): readonly VendorToolRule[];
  /** A tool that the caller wrote out. Default: it is added to `tools`. */
  asWritten?(tool: JsonObject): JsonObject;
  /** Makes the model use this entry of `tools`, or any tool if none is given. Default: it cannot be made to. */
  force?(tool?: JsonObject): JsonObject;
}

/** A wire protocol. It knows no vendor: it reads the profile and the model's rules. */
export interface Protocol {
  /** The `apiMode` that selects it in the lite client, and that a profile's reasoning rules may name. */
  name?: ApiMode;
  /** Fits the request's settings to this protocol, before anything else reads them. */
  repairRequest?(request: ChatRequest, context: RepairContext): ChatRequest;
  /** Fits a history to this protocol, once each result follows its call and before the profile's hooks. */
  repairHistory?(history: TracedHistory, context: RepairContext): TracedHistory;
  /** Fits tools to this protocol, before the profile's hooks. */
  repairTools?(tools: readonly Tool[], context: RepairContext): readonly Tool[];
  buildRequest(request: ProtocolRequest): WireRequest;
  /** Where a request goes. With it, a gateway's caller who speaks this protocol is passed through untranslated. */
  chatPath?(model: string, stream: boolean): string;
  decode(sink: ReplySink): ReplyDecoder;
  /** Sent with every request, model listing included. */
  headers?: Record<string, string>;
  /** The header that takes the key. Default: `authorization`, as a bearer token. */
  authHeader?: string;
  /** The tool-call ids that it takes. A function picks the rule by model. */
  toolCallIds?: ToolCallIdRule | ((rules: ModelRules) => ToolCallIdRule | undefined);
  /** The tool names that it takes. Others are renamed, and back in the reply. Default: 64 letters, digits, `_` and `-`. */
  toolNames?: RegExp;
  /** The only top-level fields that the server takes. Extra body outside them is dropped. Default: any. */
  bodyFields?: RegExp;
  /** Top-level objects and lists, besides `tools`, that extra body adds to. Default: it replaces a field whole. */
  mergedFields?: readonly string[];
  /** It sends `reasoning.summary`. Any other protocol's requests lose that, with an adjustment. */
  takesSummary?: boolean;
  /** What to do about each kind of failure, added to the server's own words. */
  advice?: Partial<Record<ErrorKind, string>>;
  /** Default: the protocol has none. */
  vendorTools?: VendorToolFormat;
  /** The protocol sends back the `native` parts that it issued. Default: they go as text. */
  replaysBlocks?: boolean;
  /** If a `native` block is a call that the client must answer, the id that its `tool` message has. */
  awaitedId?(block: JsonObject): string | undefined;
  /** The cap when neither the caller, the profile nor the model's rules give one. */
  defaultMaxTokens?(rules: ModelRules): number | undefined;
  /** A cap is mandatory, so a default one that the server refuses is lowered, not dropped. */
  needsMaxTokens?: boolean;
  /** Whether the model should get prompt-cache markers, whatever the profile's `promptCacheModels` say. */
  cachesPrompt?(rules: ModelRules): boolean;
  /** Where prompt-cache markers can stand. Default: on any message's parts, and nowhere else. */
  cacheMarkers?: {
    /** Whether the caller has marked this message in a way that only this protocol sends. */
    isMarked(message: ChatMessage): boolean;
    canMark(message: ChatMessage, profile: ProfileData): boolean;
  };
  /** How the protocol asks for JSON that fits a schema. Default: `tool`. */
  structuredOutput?(rules: ModelRules): 'native' | 'tool';
  /** Default: `GET <base>/models`. */
  listModels?(context: ListContext): Promise<ModelInfo[]>;
  /** Asks the server for the input tokens of a chat request. Default, or for any result but a number: an estimate. */
  countTokens?(request: WireRequest, context: CountContext): Promise<unknown>;
  /** Imports the package's `./conformance` entry, so that a profile which inherits this protocol can be checked. */
  conformance?(): Promise<{ default: object }>;
}
