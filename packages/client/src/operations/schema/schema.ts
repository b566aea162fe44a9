import type { JsonObject } from '@hermes/provider-core';
import { messageOf, refuse } from '@hermes/provider-core/hooks';
import { asObject, asObjects, isObject } from '@hermes/provider-core/json';
import { withoutKeywords } from '@hermes/provider-core/schema';
import { snapshot } from '../../call/snapshot.js';
import type { Schema, StandardSchema } from './types.js';

function standardOf(schema: Schema): StandardSchema['~standard'] | undefined {
  return (schema as Partial<StandardSchema> | undefined)?.['~standard'];
}

/** The JSON Schema of what the model must write, which is a Standard Schema's input. */
export function toJsonSchema(schema: Schema, path: string): JsonObject {
  const standard = standardOf(schema);
  if (!standard) {
    if (!isObject(schema)) refuse(path, 'must be a Standard Schema or JSON Schema.');
    return snapshot(schema, path);
  }
  if (!standard.jsonSchema)
    refuse(path, "cannot give JSON Schema. Use Zod 4.2 or later, ArkType, or Valibot's toStandardJsonSchema.");
  try {
    return withoutKeywords({ ...standard.jsonSchema.input({ target: 'draft-2020-12' }) }, '$schema');
  } catch (error) {
    return refuse(path, `cannot be written as JSON Schema: ${messageOf(error)}`);
  }
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
}

/** Checks the keywords that give a value its shape: `type`, `enum`, `required`, `properties`, `items` and `anyOf`. */
function shapeFault(value: unknown, schema: JsonObject, path: string): string | undefined {
  const { type, enum: allowed, required, anyOf } = schema;
  if (value === null && schema.nullable) return undefined;
  if (type && ![type].flat().some((name) => hasType(value, name))) return `${path} must be of type ${type}`;
  if (Array.isArray(allowed) && typeof value !== 'object' && !allowed.includes(value))
    return `${path} must be one of ${JSON.stringify(allowed)}`;
  const branches = asObjects(anyOf).map((branch) => shapeFault(value, branch, path));
  if (branches.length && branches.every(Boolean)) return branches.join(', or ');
  if (Array.isArray(value)) {
    const { items, prefixItems } = schema;
    return isObject(items) && !prefixItems
      ? value.map((item, i) => shapeFault(item, items, `${path}[${i}]`)).find(Boolean)
      : undefined;
  }
  if (!isObject(value)) return undefined;
  const missing = Array.isArray(required) && required.find((name) => !Object.hasOwn(value, name));
  if (missing) return `${path}.${missing} is required`;
  return Object.entries(asObject(schema.properties))
    .map(([name, inner]) =>
      Object.hasOwn(value, name) ? shapeFault(value[name], asObject(inner), `${path}.${name}`) : undefined,
    )
    .find(Boolean);
}

/** The value as the schema gives it back, or what is wrong with it. */
export async function validate(value: unknown, schema: Schema): Promise<{ value?: unknown; fault?: string }> {
  const standard = standardOf(schema);
  if (!standard) return { value, fault: shapeFault(value, asObject(schema), '$') };
  const result = await standard.validate(value);
  if (!result.issues) return result;
  const describe = ({ path = [], message }: (typeof result.issues)[number]): string =>
    `${['$', ...Array.from(path, (step) => String(typeof step === 'object' ? step.key : step))].join('.')}: ${message}`;
  return { fault: Array.from(result.issues, describe).slice(0, 10).join('; ') };
}
