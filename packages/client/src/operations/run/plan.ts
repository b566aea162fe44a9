import type { JsonObject, ToolCall } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import { validatorOf } from '../schema/validate.js';
import { callHook } from './hooks.js';
import { type AnyTool, findTool } from './tools.js';
import type { PendingCall, RunnableTool } from './types.js';

/** What is to happen to one call. */
export type Plan = { call: ToolCall } & (
  | { action: 'run'; tool: RunnableTool; args: unknown }
  | { action: 'fail'; error: string }
  | { action: 'wait'; waitsFor: PendingCall['waitsFor'] }
);

async function checkArguments(call: ToolCall, tool: RunnableTool): Promise<{ value?: unknown; fault?: string }> {
  const { parameters } = tool.function;
  // The tool gets its own copy, so that the step keeps what the model wrote.
  const value = structuredClone(call.arguments);
  if (!parameters) return { value };
  const validate = await validatorOf(parameters, `the schema of the tool ${call.name}`).catch((error: unknown) => {
    // An MCP server checks arguments too, and the user cannot fix a schema that was written for another language.
    if (!(tool.execute && 'checksArguments' in tool.execute)) throw error;
  });
  if (!validate) return { value };
  // A transform or refinement may throw on what the model wrote.
  return validate(value, () => parseJson(call.rawArguments) ?? value).catch((error: unknown) => ({
    fault: String(error),
  }));
}

/** Decides what happens to a call. It runs no tool, so a failure here leaves nothing half done. */
export async function planCall(call: ToolCall, tools: readonly AnyTool[], approved = false): Promise<Plan> {
  const tool = findTool(tools, call.name);
  if (!tool) return { call, action: 'fail', error: `There is no tool named ${call.name}.` };
  if (!call.arguments) return { call, action: 'fail', error: call.error ?? 'The arguments are not a JSON object.' };
  const { value: args, fault } = await checkArguments(call, tool);
  if (fault !== undefined) return { call, action: 'fail', error: `Invalid arguments: ${fault}` };
  if (!tool.execute) return { call, action: 'wait', waitsFor: 'result' };

  const { needsApproval } = tool;
  const waits =
    !approved &&
    (typeof needsApproval === 'function'
      ? await callHook(`needsApproval of the tool ${call.name}`, () => needsApproval(args as JsonObject))
      : needsApproval);
  return waits ? { call, action: 'wait', waitsFor: 'approval' } : { call, action: 'run', tool, args };
}
