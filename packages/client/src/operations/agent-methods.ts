// The client's `object`, `run` and `countTokens`. A request is checked at once, and the rest loads on first use.
import type { ChatInput, MessageInput } from '@hermes/provider-core';
import type { Call } from '../call/call.js';
import type { Stream } from '../call/event-stream.js';
import type { CallOptions } from '../call/options.js';
import { startCall, startStream } from '../call/start.js';
import type { ClientState } from '../target/state.js';
import { acceptCount, type CountRequest } from './count/accept.js';
import type { TokenCount } from './count/types.js';
import { acceptObject } from './object/accept.js';
import type { ObjectEvent, ObjectRequest, ObjectResult } from './object/types.js';
import { type AcceptedRun, acceptRun } from './run/accept.js';
import { Progress } from './run/progress.js';
import type { RunEvent, RunRequest, RunResult } from './run/types.js';
import type { Infer, Schema } from './schema/types.js';

export interface AgentMethods {
  /** Asks for a value that fits a schema, and yields it as it grows. */
  object<S extends Schema>(
    request: ObjectRequest<S, MessageInput> & { stream: true },
    options?: CallOptions,
  ): Stream<ObjectEvent<Infer<S>>, ObjectResult<Infer<S>>>;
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
  ): Stream<RunEvent<Tools[number], Infer<S>>, RunResult<Tools[number], Infer<S>>>;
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

type Emit<Event> = ((event: Event) => void) | undefined;

export function agentMethods(state: ClientState): AgentMethods {
  /** A method that returns a stream if its request has `stream: true`, and otherwise a promise. */
  function method<Request, Event, Result>(
    name: string,
    work: (call: Call, request: Request, emit: Emit<Event>) => Promise<Result>,
  ): unknown {
    return (request: Request & { stream?: boolean }, options?: CallOptions) =>
      request?.stream
        ? startStream<Event, Result>(state, name, options, (call, emit) => work(call, request, emit))
        : startCall(state, name, options, (call) => work(call, request, undefined));
  }

  function object(call: Call, request: ObjectRequest, emit: Emit<ObjectEvent>): Promise<ObjectResult<unknown>> {
    const run = async (accepted: ObjectRequest): Promise<ObjectResult<unknown>> =>
      (await import('./object/object.js')).object(state, call, accepted, emit);
    return call.perform({ accept: acceptObject, run }, request);
  }

  function runTools(call: Call, request: AcceptedRun, emit: Emit<RunEvent>): Promise<RunResult> {
    const progress = new Progress();
    const run = async (accepted: AcceptedRun): Promise<RunResult> =>
      (await import('./run/run.js')).run(state, call, accepted, progress, emit);
    return progress.guard(call.lifetime, () => call.perform({ accept: acceptRun, run }, request));
  }

  function countTokens(call: Call, request: CountRequest): Promise<TokenCount> {
    const run = async (accepted: CountRequest): Promise<TokenCount> =>
      (await import('./count/count.js')).countTokens(state, call, accepted);
    return call.perform({ accept: acceptCount, run }, request);
  }

  return {
    object: method('object', object) as AgentMethods['object'],
    run: method('run', runTools) as AgentMethods['run'],
    countTokens: (request, options) =>
      startCall(state, 'countTokens', options, (call) => countTokens(call, request as CountRequest)),
  };
}
