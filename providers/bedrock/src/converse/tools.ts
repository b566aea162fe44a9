import type { JsonObject, Tool, ToolChoice } from '@hermes/provider-core';
import { forcedTool, type ProtocolRequest } from '@hermes/provider-core/protocol';
import { addCachePoint } from './cache-points.js';
import { strictSchema } from './schemas.js';
import type { Traits } from './traits.js';

function toolSpec(tool: Tool, path: string, { adjust }: ProtocolRequest, traits: Traits): JsonObject {
  const { name, description, parameters: schema = {}, strict } = tool.function;
  const enforced = strict && traits.strictTools && strictSchema(schema, `${path}.parameters`, adjust);
  if (strict && !enforced) adjust(`${path}.strict`, 'dropped', 'Bedrock cannot enforce this schema for this model');
  return {
    toolSpec: {
      name,
      // An empty description is a 400.
      ...(description?.trim() && { description }),
      inputSchema: { json: enforced || schema },
      ...(enforced && { strict: true }),
    },
  };
}

/** The request's `toolConfig`, or nothing when the model is to call no tool. */
export function toolConfig(
  request: ProtocolRequest,
  choice: ToolChoice | undefined,
  traits: Traits,
): JsonObject | undefined {
  const { adjust } = request;
  if (request.tools.length === 0) return undefined;
  if (choice === 'none') {
    adjust('tools', 'dropped', 'Converse has no tool choice "none", so no tool is offered');
    return undefined;
  }

  const named = typeof choice === 'object' ? forcedTool(choice) : undefined;
  const only = traits.toolChoices.includes('tool') ? undefined : named;
  if (only) adjust('tools', 'changed', `this model cannot be told which tool to call, so it is offered only ${only}`);
  const tools: JsonObject[] = [];
  for (const [i, tool] of request.tools.entries()) {
    if (only && tool.function.name !== only) continue;
    tools.push(toolSpec(tool, `tools[${i}].function`, request, traits));
    addCachePoint(tools, tool.cache_control, traits, adjust);
  }

  if (!choice) return { tools };
  if (named && !only) return { tools, toolChoice: { tool: { name: named } } };
  const mode = choice === 'auto' ? 'auto' : 'any';
  if (traits.toolChoices.includes(mode)) return { tools, toolChoice: { [mode]: {} } };
  return { tools };
}
