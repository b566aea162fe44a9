import type { ChatRequest, VendorTool } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { compact, isObject } from '@hermes/provider-core/json';
import { snapshot } from '../../call/snapshot.js';
import { acceptSchema, toJsonSchema } from '../schema/schema.js';
import type { RunnableTool } from './types.js';

const TOOL_KEYS = ['type', 'function', 'execute', 'needsApproval', 'timeoutMs', 'cache_control'];
const FUNCTION_KEYS = ['name', 'description', 'parameters', 'strict'];

export type AnyTool = RunnableTool | VendorTool;

/** A key that was meant to guard a tool must never be ignored. */
function refuseUnknown(object: object, known: string[], path: string): void {
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined || known.includes(key)) continue;
    const meant = /approv|confirm/i.test(key) ? ' For approval, put needsApproval beside execute.' : '';
    refuse(`${path}.${key}`, `is not known.${meant || didYouMean(key, known) || ` The keys are ${known.join(', ')}.`}`);
  }
}

function acceptTool(given: AnyTool, path: string): AnyTool {
  const fields: unknown = given;
  if (isObject(fields) && typeof fields.type === 'string' && fields.type !== 'function') {
    const ours = ['execute', 'needsApproval'].find((key) => fields[key] !== undefined);
    if (ours) refuse(`${path}.${ours}`, 'cannot be given to a tool that the vendor runs.');
    return snapshot(given, path);
  }
  if (!isObject(fields) || !isObject(fields.function))
    refuse(path, 'must be { function: { name, parameters }, execute }.');
  const tool = given as RunnableTool;
  refuseUnknown(tool, TOOL_KEYS, path);
  refuseUnknown(tool.function, FUNCTION_KEYS, `${path}.function`);
  const { execute, needsApproval = false, timeoutMs, cache_control } = tool;
  if (execute !== undefined && typeof execute !== 'function') refuse(`${path}.execute`, 'must be a function.');
  if (typeof needsApproval !== 'boolean' && typeof needsApproval !== 'function')
    refuse(`${path}.needsApproval`, 'must be true, false or a function.');
  if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs > 0))
    refuse(`${path}.timeoutMs`, 'must be a positive number of milliseconds.');
  const { parameters } = tool.function;
  const schema = parameters == null ? undefined : acceptSchema(parameters, `${path}.function.parameters`);
  return {
    type: 'function',
    function: { ...tool.function, parameters: schema },
    execute: execute && Object.assign(execute.bind(tool), execute),
    needsApproval: typeof needsApproval === 'function' ? needsApproval.bind(tool) : needsApproval,
    timeoutMs,
    cache_control,
  };
}

/** Checks and copies the tools of a run or of one of its steps. */
export function acceptTools(tools: unknown = []): AnyTool[] {
  if (!Array.isArray(tools)) refuse('tools', 'must be a list.');
  const names = new Set<string>();
  return tools.map((given, i) => {
    const tool = acceptTool(given, `tools[${i}]`);
    const name = tool.function?.name;
    if (name && names.has(name)) refuse(`tools[${i}].function.name`, `is "${name}", as an earlier tool's is.`);
    if (name) names.add(name);
    return tool;
  });
}

export function findTool(tools: readonly AnyTool[], name: string): RunnableTool | undefined {
  return tools.find((tool): tool is RunnableTool => tool.function?.name === name);
}

/** The tools as a request has them, or `undefined` if there are none. */
export function declareTools(tools: readonly AnyTool[]): ChatRequest['tools'] {
  if (!tools.length) return undefined;
  return tools.map((tool, i) => {
    if (!tool.function) return tool as VendorTool;
    const { parameters } = tool.function;
    const json = parameters && toJsonSchema(parameters, `tools[${i}].function.parameters`);
    const declared = { ...tool.function, parameters: json };
    return { type: 'function', function: declared, ...compact({ cache_control: tool.cache_control }) };
  });
}
