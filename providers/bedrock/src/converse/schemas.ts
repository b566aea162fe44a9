import type { Adjust, JsonObject } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';
import { claudeOutputSchema } from '@hermes/provider-core/protocol';
import { mapSchema, withoutKeywords } from '@hermes/provider-core/schema';

const LOOKAROUND_OR_BACKREFERENCE = /\(\?<?[=!]|\\\d/;

function withoutHardPattern(node: JsonObject): JsonObject {
  const pattern = asString(node.pattern);
  if (!LOOKAROUND_OR_BACKREFERENCE.test(pattern)) return node;
  const description = `${asString(node.description)} ${JSON.stringify({ pattern })}`.trim();
  return { ...withoutKeywords(node, 'pattern'), description };
}

/** A schema that Bedrock will enforce. For every model it takes about as little as Claude does, and only plain patterns. */
export function strictSchema(schema: JsonObject, path: string, adjust: Adjust): JsonObject {
  const strict = claudeOutputSchema(mapSchema(schema, withoutHardPattern), () => {});
  if (strict !== schema)
    adjust(path, 'changed', 'objects are closed, and limits that Bedrock refuses become descriptions');
  return strict;
}
