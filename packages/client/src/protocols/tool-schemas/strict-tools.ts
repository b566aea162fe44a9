import type { JsonObject, Tool } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import type { RepairContext } from '@hermes/provider-core/protocol';
import { mapSchema, rewriteTools, withPrefixItems } from '@hermes/provider-core/schema';
import { objectRoot } from './root-union.js';

const toAnthropicSchema = (schema: JsonObject): JsonObject => mapSchema(schema, withPrefixItems);

/** Fits tools to what most protocols take: functions whose schema is one object with properties. */
export function strictTools(
  given: readonly Tool[],
  { rules, adjust }: RepairContext,
  anthropicSchemas: boolean = rules.family === 'claude',
): readonly Tool[] {
  const other = given.findIndex((tool) => tool.type !== 'function');
  if (other >= 0) refuse(`tools[${other}].type`, 'cannot be custom in this protocol. Use a function.');
  const tools = rewriteTools(given, objectRoot, adjust, 'the root of a schema must be one object with properties');
  if (!anthropicSchemas) return tools;
  return rewriteTools(tools, toAnthropicSchema, adjust, 'the older form of a tuple is refused');
}
