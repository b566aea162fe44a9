import type { JsonObject } from '@hermes/provider-core';
import { messageOf, refuse } from '@hermes/provider-core/hooks';
import { isObject } from '@hermes/provider-core/json';
import { withoutKeywords } from '@hermes/provider-core/schema';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { snapshot } from '../../call/snapshot.js';
import type { Schema } from './types.js';

type Standard = StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>;

/** A Standard Schema never changes, so each is converted once. */
const converted = new WeakMap<object, JsonObject>();

export function standardOf(schema: Schema): Standard | undefined {
  return (schema as Partial<StandardSchemaV1> | undefined)?.['~standard'];
}

/** A schema that the caller's later edits cannot reach. */
export function acceptSchema(schema: Schema, path: string): Schema {
  if (standardOf(schema)) return schema;
  if (!isObject(schema)) refuse(path, 'must be a Standard Schema or JSON Schema.');
  return snapshot(schema, path);
}

function convert({ jsonSchema }: Standard, path: string): JsonObject {
  if (!jsonSchema)
    refuse(path, "cannot give JSON Schema. Use Zod 4.2 or later, ArkType, or Valibot's toStandardJsonSchema.");
  try {
    return withoutKeywords({ ...jsonSchema.input({ target: 'draft-2020-12' }) }, '$schema');
  } catch (error) {
    return refuse(path, `cannot be written as JSON Schema: ${messageOf(error)}`);
  }
}

/** The JSON Schema of what the model must write, which is a Standard Schema's input. Do not change it. */
export function toJsonSchema(schema: Schema, path: string): JsonObject {
  const standard = standardOf(schema);
  if (!standard) return schema as JsonObject;
  const json = converted.get(schema) ?? convert(standard, path);
  converted.set(schema, json);
  return json;
}
