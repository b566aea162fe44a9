import type { Adjust, JsonObject } from '@hermes/provider-core';
import { claudeOutputSchema, rewriteOnce } from '@hermes/provider-core/schema';

/** A schema that Bedrock will enforce, if it can. For every model it takes about as little as Claude does. */
export function strictSchema(schema: JsonObject, path: string, adjust: Adjust): JsonObject | undefined {
  const strict = rewriteOnce(schema, claudeOutputSchema);
  if (strict && strict !== schema)
    adjust(path, 'changed', 'objects are closed, and limits that Bedrock refuses become descriptions');
  return strict;
}
