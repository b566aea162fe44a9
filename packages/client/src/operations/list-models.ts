import {
  type JsonObject,
  type ListContext,
  type ModelInfo,
  type ModelList,
  ProviderError,
} from '@hermes/provider-core';
import { asObject, asString, isObject } from '@hermes/provider-core/json';
import { type Attempt, protocolOf } from '../attempt/attempt.js';
import { sendForJson } from '../attempt/send-for-json.js';
import type { Call } from '../call/call.js';
import type { CallOptions, ProviderSettings } from '../call/options.js';
import { tryTarget } from '../recovery/try-target.js';
import { runHook } from '../target/hooks.js';
import { planCall } from '../target/plan.js';
import { NO_SETTINGS, resolveEndpoint, resolveTarget } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';
import { type Endpoint, expandUrl } from '../target/target.js';

const MAX_PAGES = 100;

export interface ListOptions extends CallOptions {
  /** Default: the client's provider, or that of its default model. */
  provider?: string;
  /** Keep each vendor's own entry as `details`. */
  details?: boolean;
}

function modelsIn(page: unknown): ModelInfo[] {
  const body = asObject(page);
  const entries = [page, body.data, body.models, body.result].find(Array.isArray);
  // Ollama says `data: null` when it has no model.
  if (!entries && body.data !== null) throw new ProviderError('invalid_response', 'The reply is not a list of models.');
  return (entries ?? []).flatMap((entry: unknown) => {
    const details: JsonObject = isObject(entry) ? entry : { id: entry };
    const id = asString(details.id ?? details.model_id ?? details.slug ?? details.name);
    return id ? { id, details } : [];
  });
}

/** The query parameter that asks for the page after this one. */
function nextPage(page: unknown, last: ModelInfo | undefined): [string, string] | undefined {
  const body = asObject(page);
  if (body.nextPageToken) return ['pageToken', asString(body.nextPageToken)];
  if (body.next_page_token) return ['page_token', asString(body.next_page_token)];
  const info = asObject(body.result_info);
  if (Number(info.page) * Number(info.per_page) < Number(info.total_count) && modelsIn(page).length)
    return ['page', String(Number(info.page) + 1)];
  if (!body.has_more || !last) return undefined;
  return body.last_id ? ['after_id', asString(body.last_id)] : ['after', last.id];
}

async function listContext(attempt: Attempt, wantsDetails: boolean): Promise<ListContext> {
  const { endpoint, state } = attempt;
  const protocol = await protocolOf(attempt);
  const context: ListContext = {
    ...attempt.context,
    wantsDetails,
    postJson: (path, json) => sendForJson(attempt, { path, json, format: protocol }, (body) => body),
    getJson(path, { anonymous } = {}) {
      return sendForJson(attempt, { path, anonymous, format: protocol }, (body) => body);
    },
    async list(url, options) {
      const { modelsUrl, name, baseUrl, baseUrlPinned, adoptsHostRules } = endpoint.profile;
      // `modelsUrl` goes with the profile's own base URL, and must not slip past one that replaces it.
      const atHome = !endpoint.userUrl || (!endpoint.settings.baseUrl && baseUrl && (baseUrlPinned || adoptsHostRules));
      const first = url ?? (modelsUrl && atHome ? expandUrl(modelsUrl, state.env, name) : undefined);
      if (!first && protocol.listModels) return protocol.listModels(context);
      const [path, query] = (first ?? '/models').split('?');
      const parameters = new URLSearchParams(query);
      const models: ModelInfo[] = [];
      for (let pages = 0; pages < MAX_PAGES; pages++) {
        const page = await context.getJson(parameters.size ? `${path}?${parameters}` : `${path}`, options);
        for (const model of modelsIn(page)) models.push(model);
        const next = nextPage(page, models.at(-1));
        if (!next || parameters.get(next[0]) === next[1]) return models;
        parameters.set(...next);
      }
      throw new ProviderError('invalid_response', `The model list runs past the limit of ${MAX_PAGES} pages.`);
    },
  };
  return context;
}

async function chosenEndpoint(state: ClientState, asked: string | undefined): Promise<Endpoint> {
  const { options, registry } = state;
  const nameOf = async (provider: NonNullable<ProviderSettings['provider']>): Promise<string> =>
    typeof provider === 'string' ? ((await registry.get(provider))?.name ?? provider) : provider.name;
  // The client's key and URL belong to its own provider, so another one gets none of them.
  if (options.provider && (!asked || (await nameOf(asked)) === (await nameOf(options.provider))))
    return resolveEndpoint(state, options, options.provider);
  if (asked) return resolveEndpoint(state, NO_SETTINGS, asked);
  const [first] = options.model ? planCall(state, { model: options.model }) : [];
  if (!first)
    throw new ProviderError('config', "listModels needs a provider. Pass its name, as in listModels('kimi').");
  return (await resolveTarget(state, first.settings, first.model)).endpoint;
}

async function fetchModels(attempt: Attempt, wantsDetails = false): Promise<readonly (ModelInfo | string)[]> {
  const { profile } = attempt;
  const context = await listContext(attempt, wantsDetails);
  return runHook(profile, 'fetchModels', async () => [...(await (profile.fetchModels?.(context) ?? context.list()))]);
}

async function list(state: ClientState, call: Call, { provider, details }: ListOptions): Promise<ModelList> {
  const endpoint = await chosenEndpoint(state, provider);
  const run = (attempt: Attempt): ReturnType<typeof fetchModels> => fetchModels(attempt, details);
  const execution = { state, call, job: { maxRetries: 0, run }, failures: [] };
  try {
    const found = await tryTarget(execution, { endpoint, model: '', isFallback: false, hasFallback: false });
    const models = found.map(
      (model): ModelInfo => (typeof model === 'string' ? { id: model } : details ? model : { id: model.id }),
    );
    return { models: [...new Map(models.map((model) => [model.id, model])).values()], source: 'live' };
  } catch (error) {
    if (call.lifetime.cancelled || !(error instanceof ProviderError)) throw error;
    return { models: endpoint.profile.fallbackModels.map((id) => ({ id })), source: 'fallback', error };
  }
}

/** The provider's live models or, if they cannot be had, its fallback list and the reason. */
export function listModels(state: ClientState, call: Call, options: ListOptions): Promise<ModelList> {
  return call.perform({ accept: (same) => same, run: (accepted) => list(state, call, accepted) }, options);
}
