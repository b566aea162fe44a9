import { type ModelRules, mapSchema, rewriteTools, type Tool, withoutKeywords } from '@hermes/provider-core';
import { adjuster, type Session } from '../request/session.js';
import { refuse } from '../request/validate.js';
import { toMoonshotSchema } from './schemas/moonshot.js';
import { objectRoot, withoutRootUnion } from './schemas/root-union.js';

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
    return tool.type ? tool : { ...tool, type: 'function' };
  });
}

/** Rewrites tool schemas into the dialect of the model's family. A protocol's own dialect follows in the protocol. */
export function repairTools(
  given: readonly Tool[],
  session: Session,
  { family, refusesTools }: ModelRules,
): readonly Tool[] {
  if (!given.length) return given;
  if (refusesTools) refuse('tools', `cannot be used: ${session.model} does not call tools.`);
  const adjust = adjuster(session, 'model rules');
  let tools = uniqueTools(given, session);
  if (family === 'kimi')
    tools = rewriteTools(tools, toMoonshotSchema, adjust, "Kimi takes only Moonshot's flavour of JSON Schema");
  if (session.context.apiMode !== 'chat_completions') {
    tools = rewriteTools(tools, objectRoot, adjust, 'the root of a schema must be one object with properties');
  } else if (family === 'claude' || family === 'gpt') {
    tools = rewriteTools(tools, withoutRootUnion, adjust, 'this model refuses a union at the root of a schema');
  }
  if (!session.concessions.allows('schemaPatterns')) {
    const strip: Parameters<typeof rewriteTools>[1] = (schema) =>
      mapSchema(schema, (node) => withoutKeywords(node, 'pattern', 'format'));
    tools = rewriteTools(tools, strip, adjuster(session, 'recovery'), 'the server could not compile its patterns');
  }
  return tools;
}
