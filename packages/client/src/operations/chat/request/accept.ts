import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { markUnchanging } from '@hermes/provider-core/internal';
import { asObject, isObject } from '@hermes/provider-core/json';
import { mapList } from '../../../call/map-list.js';
import { isUnchanged, snapshot } from '../../../call/snapshot.js';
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

/** A tool as the model is told of it. One that was written for `run` may lack its `type`, and says how it is run. */
function declared(tool: unknown): unknown {
  if (!isObject(tool) || !tool.function) return tool;
  if (tool.type && tool.needsApproval === undefined && tool.timeoutMs === undefined) return tool;
  const { needsApproval, timeoutMs, ...rest } = tool;
  return { ...rest, type: tool.type ?? 'function' };
}

/** The last copy of each set of tools, by its first tool's name. The garbage collector bounds what is kept. */
const lastTools = new BoundedCache<string, WeakRef<unknown[]>>();

/** Tools seldom change between calls. Using the last copy again lets the rewrites of its schemas be used again too. */
function reusedTools(tools: unknown[]): unknown[] {
  const key = String(asObject(asObject(tools[0]).function).name).slice(0, 64);
  const last = lastTools.get(key)?.deref();
  const kept = tools.map((tool, i) => isUnchanged(tool, last?.[i]));
  if (last?.length === tools.length && kept.every(Boolean)) return last;
  const copies = snapshot(tools, 'tools').map((copy, i) => (kept[i] ? last?.[i] : copy));
  for (const copy of copies) markUnchanging(asObject(asObject(asObject(copy).function).parameters));
  lastTools.set(key, new WeakRef(copies));
  return copies;
}

function copyField(name: string, value: unknown, isFinal: boolean): unknown {
  if (name === 'response_format')
    return snapshot(
      withJsonSchema(value, 'json_schema', 'schema', () => name),
      name,
    );
  if (!Array.isArray(value)) return snapshot(value, name);
  // The limits hold for each message, so a long history is not refused for its length.
  if (name === 'messages') return mapList(value, (message, i) => snapshot(message, name, i));
  if (name !== 'tools') return snapshot(value, name);
  const tools = mapList(value, (tool, i) =>
    withJsonSchema(declared(tool), 'function', 'parameters', () => `tools[${i}]`),
  );
  return isFinal ? reusedTools(tools) : snapshot(tools, name);
}

/**
 * A checked copy of a request, as `JSON.stringify` sees it now. Later edits to the original cannot reach the wire.
 * With `isFinal`, the copy is not handed to the user's code, so it may share parts with earlier ones.
 */
export function acceptChat(given: ChatRequest, isFinal = false): ChatRequest {
  const toJSON = isObject(given) ? given.toJSON : undefined;
  const fields: unknown = typeof toJSON === 'function' ? toJSON.call(given) : given;
  checkFieldNames(fields);
  const copy = { ...fields };
  for (const name in copy) if (typeof copy[name] !== 'string') copy[name] = copyField(name, copy[name], isFinal);
  const request = copy as object as ChatRequest;
  validateRequest(request);
  return request;
}
