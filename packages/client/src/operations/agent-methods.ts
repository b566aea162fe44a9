// The client's `object`, `run` and `countTokens`. A request is checked at once, and the rest loads on first use.
import type { ChatInput, MessageInput } from '@hermes/provider-core';
import type { Call } from '../call/call.js';
import type { Stream } from '../call/event-stream.js';
import type { CallOptions } from '../call/options.js';
import { startCall, startStream } from '../call/start.js';
import type { ClientState } from '../target/state.js';
import type { ChatExtensions } from './chat/chat.js';
import { LatestReply, type PartialReply } from './chat/partial-reply.js';
import { acceptCount, type CountRequest } from './count/accept.js';
import type { TokenCount } from './count/types.js';
import { acceptObject } from './object/accept.js';
import type { ObjectEvent, ObjectRequest, ObjectResult, PartialValue } from './object/types.js';
import { type AcceptedRun, acceptRun } from './run/accept.js';
import { Progress } from './run/progress.js';
import type { RunEvent, RunnableTool, RunRequest, RunResult } from './run/types.js';
import type { Infer, Schema } from './schema/types.js';

/** A value as it is written. */
export interface ObjectStream<T = unknown> extends Stream<ObjectEvent<T>, ObjectResult<T>> {
  /** What has arrived of the latest reply, and of its value, unvalidated. It also works after an abort or a failure. */
  partial(): PartialReply & { object?: PartialValue<T> };
}

/** A run as it goes. */
export interface RunStream<Tool = RunnableTool, T = unknown> extends Stream<RunEvent<Tool, T>, RunResult<Tool, T>> {
  /** What has arrived of the latest reply, with the finished steps and their messages. It works at any time. */
  partial(): PartialReply & Pick<RunResult<Tool>, 'messages' | 'steps'> & { object?: PartialValue<T> };
}

export interface AgentMethods {
  /** Asks for a value that fits a schema, and yields it as it grows. */
  object<S extends Schema>(
    request: ObjectRequest<S, MessageInput> & { stream: true },
    options?: CallOptions,
  ): ObjectStream<Infer<S>>;
  /**
   * Asks for a value that fits a schema. A reply that is invalid or cut off throws an error with its `text`.
   * @example
   * const { object } = await client.object({ model, messages, schema: z.object({ city: z.string() }) });
   */
  object<S extends Schema>(
    request: ObjectRequest<S, MessageInput> & { stream?: false | null },
    options?: CallOptions,
  ): Promise<ObjectResult<Infer<S>>>;
  /** Calls the model and runs its tools until it answers, yielding events on the way. */
  run<
    const Schemas extends readonly unknown[],
    const Tools extends readonly unknown[],
    S extends Schema,
    const HookTools extends readonly unknown[] = Tools,
  >(
    request: RunRequest<Schemas, S, Tools, MessageInput, HookTools> & { stream: true },
    options?: CallOptions,
  ): RunStream<Tools[number], Infer<S>>;
  /** Calls the model and runs its tools until it answers, a call is pending, or a limit is reached. */
  run<
    const Schemas extends readonly unknown[],
    const Tools extends readonly unknown[],
    S extends Schema,
    const HookTools extends readonly unknown[] = Tools,
  >(
    request: RunRequest<Schemas, S, Tools, MessageInput, HookTools> & { stream?: false | null },
    options?: CallOptions,
  ): Promise<RunResult<Tools[number], Infer<S>>>;
  /**
   * Counts the input tokens of a request as it would be sent: by the provider if it can, else by an estimate.
   * @example
   * const { inputTokens, source } = await client.countTokens({ model, messages, tools });
   */
  countTokens(
    request:
      | ChatInput
      | RunRequest<readonly Schema[], Schema, never, MessageInput>
      | (Omit<ChatInput, 'tools'> & Pick<RunRequest, 'tools'>),
    options?: CallOptions,
  ): Promise<TokenCount>;
}

type Watch = ChatExtensions['watch'];
type Work<Event, Result> = (call: Call, emit?: (event: Event) => void, watch?: Watch) => Promise<Result>;

export function agentMethods(state: ClientState): AgentMethods {
  /** A stream with `partial()`. `more` gives the fields that it has beside those of the latest reply. */
  function streamOf<Event extends RunEvent, Result>(
    name: string,
    options: CallOptions | undefined,
    work: Work<Event, Result>,
    more?: () => object,
  ): unknown {
    const latest = new LatestReply();
    let value: unknown;
    let result: Result | undefined;
    const stream = startStream<Event, Result>(state, name, options, async (call, emit) => {
      const pass = (event: Event): void => {
        if (event.type === 'object') value = event.partial;
        emit(event);
      };
      result = await work(call, pass, (log) => latest.watch(log));
      return result;
    });
    return Object.assign(stream, { partial: () => result ?? { ...latest.partial(), object: value, ...more?.() } });
  }

  function object(request: ObjectRequest & { stream?: boolean }, options?: CallOptions): unknown {
    const work: Work<ObjectEvent, ObjectResult<unknown>> = (call, emit, watch) => {
      const run = async (accepted: ObjectRequest): Promise<ObjectResult<unknown>> =>
        (await import('./object/object.js')).object(state, call, accepted, emit, watch);
      return call.perform<ObjectRequest, ObjectResult<unknown>>({ accept: acceptObject, run }, request);
    };
    return request?.stream ? streamOf('object', options, work) : startCall(state, 'object', options, work);
  }

  function runTools(request: AcceptedRun, options?: CallOptions): unknown {
    const progress = new Progress();
    const work: Work<RunEvent, RunResult> = (call, emit, watch) => {
      const run = async (accepted: AcceptedRun): Promise<RunResult> =>
        (await import('./run/run.js')).run(state, call, accepted, progress, emit, watch);
      return progress.guard(call.lifetime, () => call.perform({ accept: acceptRun, run }, request));
    };
    const finished = (): object => ({ messages: [...progress.messages], steps: [...progress.steps] });
    return request?.stream ? streamOf('run', options, work, finished) : startCall(state, 'run', options, work);
  }

  function countTokens(call: Call, request: CountRequest): Promise<TokenCount> {
    const run = async (accepted: CountRequest): Promise<TokenCount> =>
      (await import('./count/count.js')).countTokens(state, call, accepted);
    return call.perform({ accept: acceptCount, run }, request);
  }

  return {
    object: object as AgentMethods['object'],
    run: runTools as AgentMethods['run'],
    countTokens: (request, options) =>
      startCall(state, 'countTokens', options, (call) => countTokens(call, request as CountRequest)),
  };
}
