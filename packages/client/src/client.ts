import { type ChatRequest, defaultRegistry, type ModelList } from '@hermes/provider-core';
import type { Call } from './call/call.js';
import { changedOptions } from './call/check-options.js';
import type { Stream } from './call/event-stream.js';
import type { CallOptions, ClientOptions } from './call/options.js';
import { startCall, startStream } from './call/start.js';
import { type ChatClient, chatClient } from './chat-client.js';
import { type BuildOptions, type BuiltRequest, dryRun } from './operations/chat/dry-run.js';
import { type EmbedRequest, type EmbedResult, embed } from './operations/embed/embed.js';
import { type ListOptions, listModels } from './operations/list-models.js';
import { type ObjectRequest, type ObjectResult, object } from './operations/object.js';
import { runTools } from './operations/run/run.js';
import type { RunEvent, RunRequest, RunResult } from './operations/run/types.js';
import type { Infer, Schema } from './operations/schema/types.js';
import { type PossibleTarget, targetsOf } from './operations/targets-of.js';
import { loadProtocol } from './protocols/load.js';
import { type ClientState, createState } from './target/state.js';

const LIST_TIMEOUT_MS = 8000;

export interface Client extends ChatClient {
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
  /** Every target that a call for `model` could use: the model or its alias's pool, then the fallbacks. */
  targetsOf(model?: string): Promise<PossibleTarget[]>;
  /**
   * A client with some options changed, and any `aliases` added to its own. It shares this one's connections and cooldowns.
   * @example
   * const mine = client.withOptions({ provider: 'openai', apiKey: user.key });
   */
  withOptions(options: ClientOptions): Client;
}

function assemble(clientOptions: ClientOptions, parent?: ClientState): Client {
  const sources = { registry: clientOptions?.registry ?? defaultRegistry(), protocol: loadProtocol };
  const state = createState(clientOptions, sources, parent);

  function run(request: RunRequest & { stream?: boolean }, options?: CallOptions): unknown {
    const work = (call: Call, emit?: (event: RunEvent) => void): Promise<RunResult> =>
      runTools(state, call, request, emit);
    return request?.stream ? startStream(state, 'run', options, work) : startCall(state, 'run', options, work);
  }

  return {
    ...chatClient(state),
    fetch: state.fetch,
    run: run as Client['run'],
    object: (request, options) => startCall(state, 'object', options, (call) => object(state, call, request)),
    embed: (request, options) => startCall(state, 'embed', options, (call) => embed(state, call, request)),
    buildRequest: (request, options) =>
      startCall(state, 'buildRequest', { headers: options?.headers }, (call) => dryRun(state, call, request, options)),
    listModels(given) {
      const { provider, details, ...options }: ListOptions =
        typeof given === 'string' ? { provider: given } : (given ?? {});
      options.timeoutMs ??= Math.min(state.options.timeoutMs ?? Infinity, LIST_TIMEOUT_MS);
      return startCall(state, 'listModels', options, (call) => listModels(state, call, { provider, details }));
    },
    targetsOf: (model) => targetsOf(state, model),
    withOptions: (changes) => assemble(changedOptions(state.options, changes), state),
  };
}

/**
 * Makes a client. With no options, each request names its `provider:model` and keys come from the environment.
 * @example
 * const result = await createClient().chat({ model: 'kimi:kimi-k2.6', messages: [{ role: 'user', content: 'Hi' }] });
 */
export function createClient(options: ClientOptions = {}): Client {
  return assemble(options);
}
