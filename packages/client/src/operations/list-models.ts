import {
  type JsonObject,
  type ListContext,
  type ModelInfo,
  type ModelList,
  ProviderError,
} from '@hermes/provider-core';
import { splitModel } from '@hermes/provider-core/internal';
import { asObject, asString, isObject } from '@hermes/provider-core/json';
import { runHook, type Session } from '../attempt/attempt.js';
import { sendForJson } from '../attempt/send-for-json.js';
import type { Lifetime, Wait } from '../call/lifetime.js';
import type { CallOptions, ProviderSettings } from '../call/options.js';
import { retry } from '../recovery/retry.js';
import { requireKey } from '../target/credentials.js';
import { expandUrl, resolveTarget } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';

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

function listContext(session: Session, wait: Wait): ListContext {
  const { target, protocol, state } = session;
  const context: ListContext = {
    ...session.context,
    getJson(path, { anonymous } = {}) {
      if (!anonymous) requireKey(session);
      return sendForJson(session, { path, anonymous }, wait);
    },
    async list(url, options) {
      const { modelsUrl, name, baseUrl, baseUrlPinned, adoptsHostRules } = target.profile;
      // `modelsUrl` goes with the profile's own base URL, and must not slip past one that replaces it.
      const atHome = !target.userUrl || (!target.settings.baseUrl && baseUrl && (baseUrlPinned || adoptsHostRules));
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

async function chosenProvider(
  state: ClientState,
  asked: string | undefined,
): Promise<[ProviderSettings, NonNullable<ProviderSettings['provider']>]> {
  const { options } = state;
  // The client's key and URL belong to its own provider, so another one gets none of them.
  if (options.provider) {
    const nameOf = async (provider: NonNullable<ProviderSettings['provider']>): Promise<string> =>
      typeof provider === 'string' ? ((await state.registry.get(provider))?.name ?? provider) : provider.name;
    return !asked || (await nameOf(asked)) === (await nameOf(options.provider))
      ? [options, options.provider]
      : [{}, asked];
  }
  const provider = asked ?? (options.model && (await splitModel(state, options.model))[0]);
  if (!provider)
    throw new ProviderError('config', "listModels needs a provider. Pass its name, as in listModels('kimi').");
  return [options, provider];
}

/** The provider's live models or, if they cannot be had, its fallback list and the reason. */
export async function listModels(state: ClientState, options: ListOptions, lifetime: Lifetime): Promise<ModelList> {
  const target = await resolveTarget(state, ...(await chosenProvider(state, options.provider)));
  const { profile } = target;
  const run = (session: Session, wait: Wait): Promise<readonly (ModelInfo | string)[]> => {
    const context = listContext(session, wait);
    return runHook(session, 'fetchModels', async () => [...(await (profile.fetchModels?.(context) ?? context.list()))]);
  };
  try {
    const found = await retry({ state, lifetime, attempts: [], maxRetries: 0, run }, target, '');
    const models = found.map(
      (model): ModelInfo => (typeof model === 'string' ? { id: model } : options.details ? model : { id: model.id }),
    );
    return { models: [...new Map(models.map((model) => [model.id, model])).values()], source: 'live' };
  } catch (error) {
    if (lifetime.cancelled || !(error instanceof ProviderError)) throw error;
    return { models: profile.fallbackModels.map((id) => ({ id })), source: 'fallback', error };
  }
}
