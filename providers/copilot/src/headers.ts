import type { HttpRequest, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, parseJson } from '@hermes/provider-core/json';

const IMAGE_TYPES: unknown[] = ['image_url', 'input_image', 'image'];

function hasImage(item: JsonObject): boolean {
  return IMAGE_TYPES.includes(item.type) || asObjects(item.content ?? item.output).some(hasImage);
}

function isFromUser(last: JsonObject, previous: JsonObject | undefined): boolean {
  // Tool output can stand in a user message: results on Messages, and a result's images on Chat Completions.
  if (asObjects(last.content).at(-1)?.type === 'tool_result') return false;
  return last.role === 'user' && !(previous?.role === 'tool' && hasImage(last));
}

/** Copilot bills by who began a request, and refuses images that no header announces. */
export function turnHeaders({ body }: HttpRequest): Record<string, string> {
  const { messages, input } = asObject(parseJson(typeof body === 'string' ? body : new TextDecoder().decode(body)));
  const items = asObjects(messages ?? input);
  const last = items.at(-1);
  if (!last) return {};
  return {
    'x-initiator': isFromUser(last, items.at(-2)) ? 'user' : 'agent',
    ...(items.some(hasImage) && { 'copilot-vision-request': 'true' }),
  };
}
