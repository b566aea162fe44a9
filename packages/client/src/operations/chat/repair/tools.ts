import type { JsonObject, ModelRules, Tool } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import {
  mapSchema,
  rewriteTools,
  withoutKeywords,
  withoutNullBranch,
  withPrefixItems,
} from '@hermes/provider-core/schema';
import { adjuster, type Session } from '../../../attempt/attempt.js';
import { toMoonshotSchema } from './schemas/moonshot.js';
import { objectRoot, withoutRootUnion } from './schemas/root-union.js';

const toAnthropicSchema = (schema: JsonObject): JsonObject =>
  mapSchema(schema, (node) => withPrefixItems(withoutNullBranch(node)));

const withoutPatterns = (schema: JsonObject): JsonObject =>
  mapSchema(schema, (node) => withoutKeywords(node, 'pattern', 'format'));

function uniqueTools(tools: readonly Tool[], session: Session): readonly Tool[] {
  const names = new Set<string>();
  return tools.flatMap((tool, i) => {
    if (tool.type !== 'function' && (tool.type || !tool.function)) {
      if (session.context.apiMode === 'chat_completions') return tool;
      refuse(`tools[${i}].type`, "must be function in this protocol. Put a vendor's own tools in extra_body.");
    }
    if (names.has(tool.function.name)) {
      adjuster(session, 'tool repair')(`tools[${i}]`, 'dropped', 'an earlier tool has the same name');
      return [];
    }
    names.add(tool.function.name);
    if (tool.cache_control && session.context.apiMode !== 'chat_completions' && !session.protocol.cachesPrompt)
      adjuster(session, 'tool repair')(`tools[${i}].cache_control`, 'dropped', 'this protocol has no place for it');
    // Serialisers write an unset field as null, which servers refuse.
    const unset = ['description', 'parameters'].filter((key) => (tool.function as JsonObject)[key] === null);
    if (tool.type && !unset.length) return tool;
    return { ...tool, type: 'function', function: withoutKeywords(tool.function, ...unset) as Tool['function'] };
  });
}

/** Rewrites tool schemas into the dialect that the model and the protocol take. */
export function repairTools(
  given: readonly Tool[],
  session: Session,
  { family, refusesTools }: ModelRules,
): readonly Tool[] {
  if (!given.length) return given;
  if (refusesTools) refuse('tools', `cannot be used: ${session.model} does not call tools.`);
  const { apiMode } = session.context;
  let tools = uniqueTools(given, session);
  function rewrite(dialect: (schema: JsonObject, index: number) => JsonObject, reason: string): void {
    tools = rewriteTools(tools, dialect, adjuster(session, 'tool repair'), reason);
  }
  if (family === 'kimi') rewrite(toMoonshotSchema, "Kimi takes only Moonshot's flavour of JSON Schema");
  if (apiMode !== 'chat_completions') rewrite(objectRoot, 'the root of a schema must be one object with properties');
  else if (family === 'claude' || family === 'gpt')
    rewrite(withoutRootUnion, 'this model refuses a union at the root of a schema');
  if (apiMode === 'anthropic_messages' || (family === 'claude' && apiMode !== 'chat_completions')) {
    rewrite(toAnthropicSchema, 'nullable unions and older tuples are refused');
  }
  if (!session.concessions.allows('schemaPatterns'))
    rewrite(withoutPatterns, 'the server could not compile its patterns');
  return tools;
}
