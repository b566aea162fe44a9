import type {
  Awaitable,
  CacheControl,
  ChatMessage,
  ChatRequest,
  ChatResult,
  JsonObject,
  ToolCall,
  VendorTool,
} from '@hermes/provider-core';
import type { ObjectEvent } from '../object/types.js';
import type { Infer, InferInput, Schema } from '../schema/types.js';

export interface ToolContext {
  toolCallId: string;
  /** Fires when the run is aborted, its stream is left, or the tool's `timeoutMs` has passed. */
  signal: AbortSignal;
}

/** An OpenAI tool that the client can run. `parameters` may be a Standard Schema, which types the arguments. */
export interface RunnableTool<S = Schema, Output = unknown, Name extends string = string> {
  type?: 'function';
  function: { name: Name; description?: string; parameters?: S; strict?: boolean | null };
  /**
   * Returns text, content parts or any other value. What it throws goes to the model as a failed result. Without it,
   * a call ends the run as `pending`, and you add the result.
   */
  execute?(args: Infer<S, JsonObject>, context: ToolContext): Awaitable<Output>;
  /** Whether a call ends the run as `pending` until `approvals` allows it. Default: false. */
  needsApproval?: boolean | { check(args: Infer<S, JsonObject>): Awaitable<boolean> }['check'];
  /** After this long the model is told that the call timed out. Default: no limit. */
  timeoutMs?: number;
  cache_control?: CacheControl;
}

/** Types a tool that is written apart from its call. */
export function defineTool<S extends Schema, Output = unknown, const Name extends string = string>(
  tool: RunnableTool<S, Output, Name>,
): RunnableTool<S, Output, Name> {
  return tool;
}

/** What came of one call: the tool's `result`, or the `error` that the model was given. */
export type ToolResult<Tool = RunnableTool> = Tool extends { function: { name: infer Name }; execute?: infer Execute }
  ? { id: string; name: Name } & (
      | { result: Execute extends (...args: never[]) => infer Output ? Awaited<Output> : unknown; error?: undefined }
      | { result?: undefined; error: string }
    )
  : never;

/** One reply of a run, with what came of its calls. */
export interface Step<Tool = RunnableTool> extends ChatResult {
  /** In the order of the calls. A pending call has none. */
  toolResults: ToolResult<Tool>[];
}

/** A step that has finished. */
export interface StepInfo<Tool = RunnableTool> {
  /** What the step added to the history. */
  messages: ChatMessage[];
  result: Step<Tool>;
}

/** A call that the run did not answer, because it needs approval or its tool has no `execute`. */
export interface PendingCall extends ToolCall {
  arguments: JsonObject;
  waitsFor: 'approval' | 'result';
}

/** A pending call of one of these tools. Its arguments are as the model wrote them, before any default or transform. */
type PendingCallOf<Tool> = Tool extends { function: { name: infer Name; parameters?: infer S } }
  ? Omit<PendingCall, 'name' | 'arguments'> & { name: Name; arguments: InferInput<S> & JsonObject }
  : never;

/** The fields that one step sends in place of the run's. */
export type StepChanges = Partial<Omit<ChatRequest, 'tools'>> & { tools?: readonly (RunnableTool | VendorTool)[] };

/** No value has this type. It only lets the compiler infer `T`, beside a type that does the checking. */
type OnlyInferred<T> = T & { readonly '~inferred': never };

/** One of the tools of a run, as far as they are known. */
type ToolOf<Tools> = [Tools] extends [never]
  ? RunnableTool
  : Tools extends readonly (infer Tool)[]
    ? unknown extends Tool
      ? RunnableTool
      : Tool
    : RunnableTool;

/**
 * `Schemas` types the arguments of each tool, `S` the final answer, and `Tools` the tools' results. The hooks see
 * `HookTools`, because a hook that is written above `tools` makes the compiler settle its type too early.
 */
export interface RunRequest<
  Schemas extends readonly unknown[] = readonly Schema[],
  S = Schema,
  Tools = never,
  Message = ChatMessage,
  HookTools = Tools,
> extends Omit<ChatRequest, 'messages' | 'tools'> {
  messages: readonly Message[];
  tools?:
    | { readonly [K in keyof Schemas]: RunnableTool<Schemas[K]> | VendorTool }
    | OnlyInferred<Tools>
    | OnlyInferred<HookTools>;
  /** The most replies to ask for, with or without `stopWhen`. Default: 10. */
  maxSteps?: number;
  /** The schema of the final answer, which becomes the result's `object`. */
  schema?: S;
  /** What the model sees the schema called. Default: `response`. */
  schemaName?: string;
  /** How many times a final answer that does not fit goes back to the model. Each is a step. Default: 0. */
  repairs?: number;
  /** Decisions on the history's pending calls, by id. `true` runs the call; `false` or a reason refuses it. */
  approvals?: Readonly<Record<string, boolean | string>>;
  /**
   * Changes the request of one step. `step` counts from 0, and `messages` is the whole history so far.
   * @example
   * prepareStep: ({ step }) => (step > 5 ? { model: 'openai:gpt-5.4-mini' } : undefined)
   */
  prepareStep?(context: {
    step: number;
    messages: ChatMessage[];
    steps: Step<ToolOf<HookTools>>[];
    // biome-ignore lint/suspicious/noConfusingVoidType: a hook that changes nothing need not return.
  }): Awaitable<StepChanges | void>;
  /** Asked after each step that the run would go on from. */
  stopWhen?(context: { steps: Step<ToolOf<HookTools>>[] }): Awaitable<boolean>;
  /** Called with everything that the run adds to the history, a step at a time. The run waits for it. */
  onStep?(step: StepInfo<ToolOf<HookTools>>): unknown;
}

/** The last reply, with the usage, sources and adjustments of every step. */
export interface RunResult<Tool = RunnableTool, T = unknown> extends ChatResult {
  /** What the run added to the history. Every call in it has its result, unless it is pending. */
  messages: ChatMessage[];
  /** One for each reply that this run asked for. */
  steps: Step<Tool>[];
  /** What came of every call, those that `approvals` decided included. */
  toolResults: ToolResult<Tool>[];
  /** The calls that the run stopped for. */
  pending: PendingCallOf<Tool>[];
  /** The final answer, if there is a `schema` and the run was not stopped before it. */
  object?: T;
}

/** Each step's own events, a `tool_result` as each of its tools finishes, and then `step`. With a schema, `object` too. */
export type RunEvent<Tool = RunnableTool, T = unknown> =
  ObjectEvent<T> | ({ type: 'tool_result' } & ToolResult<Tool>) | ({ type: 'step' } & StepInfo<Tool>);
