import { type Adjust, asString, type JsonObject, mapSchema, withoutKeywords } from '@hermes/provider-core';

const LIMITS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'maxItems', 'contains'];
const LOOKAROUND_OR_BACKREFERENCE = /\(\?<?[=!]|\\\d/;

function enforceable(node: JsonObject): JsonObject {
  const refused = LIMITS.filter((keyword) => keyword in node);
  if (Number(node.minItems) > 1) refused.push('minItems');
  if (LOOKAROUND_OR_BACKREFERENCE.test(asString(node.pattern))) refused.push('pattern');
  const open = [node.type].flat().includes('object') && node.additionalProperties === undefined;
  const closed = open ? { ...node, additionalProperties: false } : node;
  if (refused.length === 0) return closed;
  const limits = refused.map((keyword) => `${keyword}: ${JSON.stringify(node[keyword])}`).join(', ');
  return { ...withoutKeywords(closed, ...refused), description: `${asString(node.description)} (${limits})`.trim() };
}

/** A schema that Bedrock will enforce: it answers 400 to an open object and to most limits on a value. */
export function strictSchema(schema: JsonObject, path: string, adjust: Adjust): JsonObject {
  const strict = mapSchema(schema, enforceable);
  if (strict !== schema)
    adjust(path, 'changed', 'objects are closed, and limits that Bedrock refuses become descriptions');
  return strict;
}
