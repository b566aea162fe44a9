import type { JsonObject, Tool } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { rewriteTools, withoutKeywords } from '@hermes/provider-core/schema';
import { toMoonshotSchema } from '../../../protocols/tool-schemas/moonshot.js';
import { strictTools } from '../../../protocols/tool-schemas/strict-tools.js';
import type { Draft } from '../draft.js';

function uniqueTools(tools: readonly Tool[], draft: Draft): readonly Tool[] {
  const { cachesPrompt, cacheMarkers } = draft.protocol;
  const adjust = draft.adjuster('tool repair');
  const names = new Set<string>();
  return tools.flatMap((tool, i) => {
    if (tool.type !== 'function' && (tool.type || !tool.function)) return tool;
    if (names.has(tool.function.name)) {
      adjust(`tools[${i}]`, 'dropped', 'an earlier tool has the same name');
      return [];
    }
    names.add(tool.function.name);
    if (tool.cache_control && !cacheMarkers && !cachesPrompt)
      adjust(`tools[${i}].cache_control`, 'dropped', 'this protocol has no place for it');
    // Serialisers write an unset field as null, which servers refuse.
    const unset = ['description', 'parameters'].filter((key) => (tool.function as JsonObject)[key] === null);
    if (tool.type && !unset.length) return tool;
    return { ...tool, type: 'function', function: withoutKeywords(tool.function, ...unset) as Tool['function'] };
  });
}

/** Rewrites tool schemas into the dialect that the model and the protocol take. */
export function repairTools(given: readonly Tool[], draft: Draft): readonly Tool[] {
  if (!given.length) return given;
  const { model, profile, protocol, rules } = draft;
  if (rules.refusesTools) refuse('tools', `cannot be used: ${model} does not call tools.`);
  const adjust = draft.adjuster('tool repair');
  let tools = uniqueTools(given, draft);
  if (rules.family === 'kimi')
    tools = rewriteTools(tools, toMoonshotSchema, adjust, "Kimi takes only Moonshot's flavour of JSON Schema");
  tools = (protocol.repairTools ?? strictTools)(tools, { profile, rules, adjust });
  for (const concession of draft.concessions) tools = concession.tools?.(tools, draft.adjuster('recovery')) ?? tools;
  return tools;
}
