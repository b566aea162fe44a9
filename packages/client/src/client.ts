import {
  type ChatInput,
  type ChatRequest,
  defaultRegistry,
  type ModelList,
  type ModelName,
} from '@hermes/provider-core';
import { changedOptions } from './call/check-options.js';
import type { ClientOptions } from './call/options.js';
import { startCall } from './call/start.js';
import type { TypedOptions } from './call/typed-options.js';
import { type ChatClient, chatClient } from './chat-client.js';
import { type AgentMethods, agentMethods } from './operations/agent-methods.js';
import { type BuildOptions, type BuiltRequest, dryRun } from './operations/chat/dry-run.js';
import { checkSchemas } from './operations/chat/reply/check-schemas.js';
import { type OperationMethods, operationMethods } from './operations/codecs/methods.js';
import { explainModel, type ModelExplanation } from './operations/explain-model.js';
import { type ListOptions, listModels } from './operations/list-models.js';
import { optionalExtensions } from './operations/optional-extensions.js';
import { type PossibleTarget, targetsOf } from './operations/targets-of.js';
import { loadProtocol } from './protocols/load.js';
import { type ClientState, createState } from './target/state.js';

const LIST_TIMEOUT_MS = 8000;

export interface Client extends ChatClient, AgentMethods, OperationMethods {
  /** What `chat` would send, and what was changed on the way. It needs no key and uses no network. */
  buildRequest(request: ChatInput, options?: BuildOptions): Promise<BuiltRequest>;
  /** A provider's models. If listing fails (by default, after 8 s), it gives `fallbackModels` and says why. */
  listModels(provider?: string | ListOptions): Promise<ModelList>;
  /** The client's transport and proxy rules, for a login, a download or a logging wrapper. It adds no key. */
  fetch: typeof fetch;
  /** The rules that apply to a model, and the layer that each came from. It needs no key and uses no network. */
  explainModel(model?: ModelName): Promise<ModelExplanation>;
  /** Every target that a call for `model` could use: the model or its alias's pool, then the fallbacks. */
  targetsOf(model?: string): Promise<PossibleTarget[]>;
  /**
   * A client with some options changed, and any `aliases` added to its own. It shares this one's connections, cooldowns and limits.
   * @example
   * const mine = client.withOptions({ provider: 'openai', apiKey: user.key });
   */
  withOptions(options: ClientOptions): Client;
}

function assemble(clientOptions: ClientOptions, parent?: ClientState): Client {
  const sources = { registry: clientOptions?.registry ?? defaultRegistry(), protocol: loadProtocol, checkSchemas };
  const state = createState(clientOptions, sources, parent);

  return {
    ...chatClient(state, optionalExtensions),
    ...agentMethods(state),
    ...operationMethods(state),
    fetch: async (input, init) => {
      const { streamingFetch } = await import('./transport/streaming-fetch.js');
      return streamingFetch(state.transport, state.options, input, init);
    },
    buildRequest(request, given) {
      const { revealSecrets, stream, ...options }: BuildOptions = given ?? {};
      return startCall(state, 'buildRequest', options, (call) =>
        dryRun(state, call, request as ChatRequest, { revealSecrets, stream }),
      );
    },
    listModels(given) {
      const { provider, details, ...options }: ListOptions =
        typeof given === 'string' ? { provider: given } : (given ?? {});
      options.timeoutMs ??= Math.min(state.options.timeoutMs ?? Infinity, LIST_TIMEOUT_MS);
      return startCall(state, 'listModels', options, (call) => listModels(state, call, { provider, details }));
    },
    explainModel: (model) => explainModel(state, model),
    targetsOf: (model) => targetsOf(state, model),
    withOptions: (changes) => assemble(changedOptions(state.options, changes), state),
  };
}

/**
 * Makes a client. With no options, each request names its `provider:model` and keys come from the environment.
 * @example
 * const result = await createClient().chat({ model: 'kimi:kimi-k2.6', messages: [{ role: 'user', content: 'Hi' }] });
 */
export function createClient<Name extends string = string, Names extends string = string>(
  options: TypedOptions<Name, Names> = {},
): Client {
  return assemble(options as ClientOptions);
}
