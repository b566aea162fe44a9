import type { JsonObject, ListContext, ModelInfo } from '@hermes/provider-core';
import { asNumber, asObject, asString, compact } from '@hermes/provider-core/json';
import { contextSize } from './context-size.js';

const AT_ONCE = 8;

/** The context size that the user or the Modelfile sets, up to the one that the model was trained for. */
function contextOf(shown: JsonObject, asked: number | undefined): number | undefined {
  const info = asObject(shown.model_info);
  const trained = asNumber(info[`${asString(info['general.architecture'])}.context_length`]);
  const set = asked ?? Number(/^num_ctx +(\d+)/m.exec(asString(shown.parameters))?.[1]);
  return set && trained ? Math.min(set, trained) : set || trained;
}

/** The models that have been pulled. What each can do takes a request of its own. */
export async function listModels(context: ListContext): Promise<ModelInfo[]> {
  const models = await context.list('/api/tags');
  if (!context.wantsDetails) return models;
  const asked = contextSize(context.providerOptions);
  async function describe(model: ModelInfo): Promise<void> {
    // A model that cannot be read is still listed.
    const shown = asObject(await context.postJson('/api/show', { model: model.id }).catch(() => undefined));
    const figures = compact({ capabilities: shown.capabilities, context_length: contextOf(shown, asked) });
    model.details = { ...model.details, ...figures };
  }
  for (let at = 0; at < models.length; at += AT_ONCE) await Promise.all(models.slice(at, at + AT_ONCE).map(describe));
  return models;
}
