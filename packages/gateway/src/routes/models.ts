import { Refusal } from '@hermes/provider-dialects';
import { tryDecode } from 'hono/utils/url';
import { type Key, mayUse } from '../limits/keys.js';
import type { Visit } from '../visit.js';

export const MODELS_PATH: RegExp = /^\/v1(?:beta)?\/models(?:\/(.+))?$/;

/** Answers with the models that the caller's key may use, or with one of them. */
export async function listModels(visit: Visit): Promise<void> {
  const { dialect, exchange, settings } = visit;
  const key = visit.key as Key;
  // A key may name models that only a pattern serves, which no listing has.
  const named = key.models?.filter((name) => !name.includes('*')) ?? [];
  const listed = named.length === key.models?.length ? [] : await settings.listModels();
  const ids = [...new Set([...named, ...listed.filter((id) => mayUse(key, id))])];

  const asked = MODELS_PATH.exec(exchange.path)?.[1];
  if (asked === undefined) return visit.sendJson(JSON.stringify(dialect.models(ids)));
  const id = tryDecode(asked, decodeURIComponent);
  if (!ids.includes(id)) throw new Refusal(404, 'model_not_found', 'No such model is listed. See /v1/models.', 'model');
  visit.sendJson(JSON.stringify(dialect.model(id)));
}
