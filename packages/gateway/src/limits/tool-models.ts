// A vendor's tool can name a model of its own, as OpenAI's image generation and Anthropic's advisor do. The provider
// runs that model, so no alias applies to it and the reply's usage leaves it out.
import type { Client } from '@hermes/provider-client';
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';
import { type Key, mayUse } from './keys.js';

const MOST_MODELS = 16;

/** Responses also declares tools in items of `input`, and OpenRouter's tools keep their model in `parameters`. */
function modelsOfTools(body: JsonObject): Set<string> {
  const ids = new Set<string>();
  for (const { tools } of [body, asObject(body.extra_body), ...asObjects(body.input)]) {
    if (!tools) continue;
    for (const { type, model, parameters } of asObjects(tools))
      if (type && type !== 'function' && type !== 'custom') ids.add(asString(model ?? asObject(parameters).model));
  }
  ids.delete('');
  return ids;
}

/** Whether the key may ask for this very model, by its full name or by an alias that is spelt as its id. */
async function mayRun(key: Key, provider: string, id: string, client: Client): Promise<boolean> {
  if (mayUse(key, `${provider}:${id}`)) return true;
  const targets = mayUse(key, id) ? await client.targetsOf(id).catch(() => []) : [];
  return targets.some(({ profile, model }) => profile.name === provider && model === id);
}

/** Throws unless the key may use each model that a tool names, at every provider that the call could reach. */
export async function checkToolModels(
  key: Key,
  model: string | undefined,
  body: JsonObject,
  client: Client,
): Promise<void> {
  const ids = modelsOfTools(body);
  if (!ids.size) return;
  if (key.usd_per_day !== undefined) {
    const message =
      'This key has a budget in dollars, and the gateway cannot price a model that a tool runs. Remove the tool that names one.';
    throw new Refusal(403, 'model_not_priced', message, 'tools');
  }
  if (ids.size > MOST_MODELS)
    throw new Refusal(400, 'invalid_value', `The tools name over ${MOST_MODELS} models.`, 'tools');
  for (const { profile } of await client.targetsOf(model)) {
    for (const id of ids) {
      if (await mayRun(key, profile.name, id, client)) continue;
      const message = `This key may not use "${profile.name}:${id.slice(0, 200)}", which a tool names. Remove the tool, or ask the gateway's operator to allow that model.`;
      throw new Refusal(403, 'model_not_allowed', message, 'tools');
    }
  }
}
