import type { JsonObject } from '@hermes/provider-core';
import { markUnchanging } from '@hermes/provider-core/internal';
import { asObject } from '@hermes/provider-core/json';
import { mapSchema, openAiStrictSchema } from '@hermes/provider-core/schema';
import { standardOf, toJsonSchema } from '../schema/schema.js';
import type { Schema } from '../schema/types.js';

/** A schema in the form in which a model is asked for it. */
export interface Shape {
  json: JsonObject;
  /** The caller's value is under `value`. */
  isWrapped: boolean;
  /** OpenAI's strict mode takes the schema. */
  isStrict: boolean;
}

/** Structured output wants an object at the root, so any other schema goes under `value`. Its definitions stay on top. */
function wrapped(schema: JsonObject): JsonObject {
  const { $schema, $defs, definitions, ...value } = mapSchema(schema, (node) =>
    typeof node.$ref === 'string'
      ? { ...node, $ref: node.$ref.replace(/^#(?=\/|$)(?!\/(\$defs|definitions)\/)/, '#/properties/value') }
      : node,
  );
  const root = { type: 'object', properties: { value }, required: ['value'], additionalProperties: false };
  return { ...root, $defs, definitions };
}

/** Zod leaves an object open because it strips unknown keys. The model has no reason to write any. */
function closed(node: JsonObject): JsonObject {
  const isOpen = node.additionalProperties === undefined && !node.patternProperties;
  return isOpen && Object.keys(asObject(node.properties)).length ? { ...node, additionalProperties: false } : node;
}

const TOP_LEVEL_REF = /^#(\/(\$defs|definitions)\/[^/]+)?$/;

/** OpenAI's strict mode wants closed objects with every property required, and nothing beside a reference. */
function isStrictNode(node: JsonObject): boolean {
  if (node.oneOf || node.allOf || node.not) return false;
  if (node.$ref) return TOP_LEVEL_REF.test(String(node.$ref)) && Object.keys(node).length === 1;
  if (![node.type].flat().includes('object')) return Boolean(node.type || node.anyOf);
  const required = new Set([node.required].flat());
  return (
    node.additionalProperties === false && Object.keys(asObject(node.properties)).every((name) => required.has(name))
  );
}

function isStrict(schema: JsonObject): boolean {
  let strict = true;
  mapSchema(schema, (node) => {
    strict &&= isStrictNode(node);
    return node;
  });
  return strict;
}

function build(schema: Schema): Shape {
  const root = toJsonSchema(schema, 'schema');
  const isWrapped = root.type ? root.type !== 'object' : !root.properties;
  const asWritten = isWrapped ? wrapped(root) : root;
  const candidate = standardOf(schema) ? mapSchema(asWritten, closed) : asWritten;
  // Closing is worth it only if strict mode then takes the schema with nothing left out.
  const json = isStrict(candidate) && openAiStrictSchema(candidate) === candidate ? candidate : asWritten;
  markUnchanging(json);
  return { json, isWrapped, isStrict: isStrict(json) };
}

const shapes = new WeakMap<Schema, Shape>();

/** The shape of an accepted schema, which no one can change any more. */
export function shapeOf(schema: Schema): Shape {
  const shape = shapes.get(schema) ?? build(schema);
  shapes.set(schema, shape);
  return shape;
}
