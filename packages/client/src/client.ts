import type { Adjustment, ChatRequest, ChatResult, ModelList, StreamEvent } from '@hermes/provider-core';
import { EventStream, type Stream } from './call/event-stream.js';
import { Lifetime } from './call/lifetime.js';
import { type CallOptions, type ClientOptions, validateTimeouts } from './call/options.js';
import { chat } from './operations/chat/chat.js';
import { type BuildOptions, type BuiltRequest, dryRun } from './operations/chat/dry-run.js';
import { type EmbedRequest, type EmbedResult, embed } from './operations/embed/embed.js';
import { type ListOptions, listModels } from './operations/list-models.js';
import { type ObjectRequest, type ObjectResult, object } from './operations/object.js';
import { runTools } from './operations/run/run.js';
import type { RunEvent, RunRequest, RunResult } from './operations/run/types.js';
import type { Infer, Schema } from './operations/schema/types.js';
import { createState } from './target/state.js';

const LIST_TIMEOUT_MS = 8000;

/** A streamed reply. Errors throw from the loop, and leaving the loop closes the connection. */
export interface ChatStream extends Stream<StreamEvent, ChatResult> {
  /** The result's `adjustments`, which are complete by the first event. */
  adjustments: Adjustment[];
}

export interface Client {
  /** Sends a request and waits for the whole reply. */
  chat(request: ChatRequest, options?: CallOptions): Promise<ChatResult>;
  /**
   * Sends a request and yields the reply as it arrives.
   * @example
   * for await (const event of client.stream(request)) if (event.type === 'text') process.stdout.write(event.text);
   */
  stream(request: ChatRequest, options?: CallOptions): ChatStream;
  /**
   * Asks for a value that fits a schema. A reply that is invalid or cut off throws an error with its `text`.
   * @example
   * const { object } = await client.object({ model, messages, schema: z.object({ city: z.string() }) });
   */
  object<S extends Schema>(request: ObjectRequest<S>, options?: CallOptions): Promise<ObjectResult<Infer<S>>>;
  /** Calls the model and runs its tools until it answers, yielding events on the way. */
  run<const Schemas extends readonly unknown[]>(
    request: RunRequest<Schemas> & { stream: true },
    options?: CallOptions,
  ): Stream<RunEvent, RunResult>;
  /** Calls the model and runs its tools until it answers, or `maxSteps` is reached. */
  run<const Schemas extends readonly unknown[]>(
    request: RunRequest<Schemas> & { stream?: false },
    options?: CallOptions,
  ): Promise<RunResult>;
  /** Embeds any number of texts, in batches. A fallback is used only if it serves the same model. */
  embed(request: EmbedRequest, options?: CallOptions): Promise<EmbedResult>;
  /** What `chat` would send, and what was changed on the way. It needs no key and uses no network. */
  buildRequest(request: ChatRequest, options?: BuildOptions): Promise<BuiltRequest>;
  /** A provider's models. If listing fails (by default, after 8 s), it gives `fallbackModels` and says why. */
  listModels(provider?: string | ListOptions): Promise<ModelList>;
  /** The client's transport and proxy rules, for a login or a download. It adds no key, and buffers the reply. */
  fetch: typeof fetch;
}

async function within<T>(
  lifetime: Lifetime,
  options: CallOptions | undefined,
  work: (lifetime: Lifetime) => Promise<T>,
): Promise<T> {
  try {
    if (options) validateTimeouts(options);
    return await work(lifetime);
  } finally {
    lifetime.release();
  }
}

/**
 * Makes a client. With no options, each request names its `provider:model` and keys come from the environment.
 * @example
 * const result = await createClient().chat({ model: 'kimi:kimi-k2.6', messages: [{ role: 'user', content: 'Hi' }] });
 */
export function createClient(clientOptions: ClientOptions = {}): Client {
  const state = createState(clientOptions);

  function call<T>(options: CallOptions | undefined, work: (lifetime: Lifetime) => Promise<T>): Promise<T> {
    return within(new Lifetime(options, state.options), options, work);
  }

  function stream<Event, Result>(
    options: CallOptions | undefined,
    work: (lifetime: Lifetime, emit: (event: Event) => void) => Promise<Result>,
  ): Stream<Event, Result> {
    const lifetime = new Lifetime(options, state.options);
    return new EventStream(lifetime, (emit) => within(lifetime, options, () => work(lifetime, emit)));
  }

  function streamChat(request: ChatRequest, options?: CallOptions): ChatStream {
    const watch = (same: ChatRequest, { adjustments }: { adjustments: Adjustment[] }): ChatRequest => {
      reply.adjustments = adjustments;
      return same;
    };
    const events = stream<StreamEvent, ChatResult>(options, (lifetime, emit) =>
      chat(state, request, lifetime, emit, watch),
    );
    const reply: ChatStream = Object.assign(events, { adjustments: [] });
    return reply;
  }

  function run(request: RunRequest & { stream?: boolean }, options?: CallOptions): unknown {
    const work = (lifetime: Lifetime, emit?: (event: RunEvent) => void): Promise<RunResult> =>
      runTools(state, request, lifetime, emit);
    return request.stream ? stream(options, work) : call(options, work);
  }

  return {
    fetch: state.fetch,
    run: run as Client['run'],
    object: (request, options) => call(options, (lifetime) => object(state, request, lifetime)),
    embed: (request, options) => call(options, (lifetime) => embed(state, request, lifetime)),
    chat: (request, options) => call(options, (lifetime) => chat(state, request, lifetime)),
    stream: streamChat,
    buildRequest: (request, options) => dryRun(state, request, options),
    listModels(provider) {
      const given = typeof provider === 'string' ? { provider } : provider;
      const options = {
        ...given,
        timeoutMs: given?.timeoutMs ?? Math.min(state.options.timeoutMs ?? Infinity, LIST_TIMEOUT_MS),
      };
      return call(options, (lifetime) => listModels(state, options, lifetime));
    },
  };
}
