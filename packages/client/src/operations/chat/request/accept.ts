import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { asObject, isObject } from '@hermes/provider-core/json';
import { snapshot } from '../../../call/snapshot.js';
import { checkFieldNames } from '../../accept.js';
import { toJsonSchema } from '../../schema/schema.js';
import { validateRequest } from './validate.js';

/** `holder`, with a Standard Schema (such as Zod's) at `holder[outer][inner]` turned into JSON Schema. */
function withJsonSchema(holder: unknown, outer: string, inner: string, path: () => string): unknown {
  const parent = asObject(asObject(holder)[outer]);
  const schema = parent[inner] as JsonObject | undefined;
  if (!schema?.['~standard']) return holder;
  return { ...asObject(holder), [outer]: { ...parent, [inner]: toJsonSchema(schema, `${path()}.${outer}.${inner}`) } };
}

function copyField(name: string, value: unknown): unknown {
  if (name === 'response_format')
    return snapshot(
      withJsonSchema(value, 'json_schema', 'schema', () => name),
      name,
    );
  if (!Array.isArray(value)) return snapshot(value, name);
  // The limits hold for each message, so a long history is not refused for its length.
  if (name === 'messages') return Array.from(value, (message, i) => snapshot(message, name, i));
  if (name !== 'tools') return snapshot(value, name);
  return snapshot(
    value.map((tool, i) => withJsonSchema(tool, 'function', 'parameters', () => `tools[${i}]`)),
    name,
  );
}

/** A checked copy of a request, as `JSON.stringify` sees it now. Later edits to the original cannot reach the wire. */
export function acceptChat(given: ChatRequest): ChatRequest {
  const toJSON = isObject(given) ? given.toJSON : undefined;
  const fields: unknown = typeof toJSON === 'function' ? toJSON.call(given) : given;
  checkFieldNames(fields);
  const copy = { ...fields };
  for (const name in copy) copy[name] = copyField(name, copy[name]);
  const request = copy as object as ChatRequest;
  validateRequest(request);
  return request;
}
