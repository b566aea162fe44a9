import type { Adjust, JsonObject, Tool, ToolChoice } from '@hermes/provider-core';
import { asObject, compact, isObject } from '@hermes/provider-core/json';
import { forcedTool } from '@hermes/provider-core/protocol';
import { mapSchema, rewriteTools, withoutKeywords } from '@hermes/provider-core/schema';

/** Definitions that refer to each other several times over would otherwise grow without bound. */
const MOST_EXPANSIONS = 200;

/** Replaces each reference to the root's definitions with the definition, except inside that definition itself. */
function withoutReferences(root: JsonObject): JsonObject {
  let left = MOST_EXPANSIONS;
  const expand = (schema: JsonObject, within: readonly string[]): JsonObject =>
    mapSchema(schema, (node) => {
      const [ref, group = '', name = ''] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String(node.$ref)) ?? [];
      const definition = asObject(root[group])[name];
      if (!ref || !isObject(definition) || within.includes(ref) || left-- <= 0) return node;
      return { ...expand(definition, [...within, ref]), ...withoutKeywords(node, '$ref') };
    });
  const body = withoutKeywords(root, '$defs', 'definitions');
  const expanded = expand(body, []);
  if (expanded === body) return root;
  return JSON.stringify(expanded).includes('"$ref"') ? { ...root, ...expanded } : expanded;
}

/** Ollama shows the model only a few keywords of each property. One that is only `$ref`, `oneOf` or `const` reads as `{}`. */
function toOllamaSchema(schema: JsonObject): JsonObject {
  return mapSchema(withoutReferences(schema), (given) => {
    let node = given;
    if (node.oneOf && !node.anyOf) node = { ...withoutKeywords(node, 'oneOf'), anyOf: node.oneOf };
    if ('const' in node) node = { ...withoutKeywords(node, 'const'), enum: [node.const] };
    // The schema `true` draws 400.
    const properties = Object.entries(asObject(node.properties));
    if (!properties.some(([, value]) => value === true)) return node;
    return {
      ...node,
      properties: Object.fromEntries(properties.map(([name, value]) => [name, value === true ? {} : value])),
    };
  });
}

/** The tools to offer. Ollama has no `tool_choice`, so a choice can only narrow the offer. */
export function toTools(
  given: readonly Tool[],
  choice: ToolChoice | undefined,
  adjust: Adjust,
): JsonObject[] | undefined {
  if (choice === 'none') {
    if (given.length) adjust('tools', 'dropped', 'Ollama has no tool_choice, so `none` leaves the tools out');
    return undefined;
  }
  const forced = typeof choice === 'object' ? forcedTool(choice) : undefined;
  if (forced) adjust('tool_choice', 'dropped', 'Ollama cannot force a call, so only this tool is offered');
  if (choice === 'required') adjust('tool_choice', 'dropped', 'Ollama cannot force a call');
  const tools = rewriteTools(given, toOllamaSchema, adjust, 'Ollama reads only part of JSON Schema').flatMap(
    (tool, i) => {
      const { name, description, parameters, strict } = tool.function;
      if (strict) adjust(`tools[${i}].function.strict`, 'dropped', 'this protocol has no such field');
      return forced && name !== forced
        ? []
        : { type: 'function', function: compact({ name, description, parameters }) };
    },
  );
  return tools.length ? tools : undefined;
}
