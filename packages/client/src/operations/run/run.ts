import {
  type ChatMessage,
  type ChatResult,
  type MessageContent,
  ProviderError,
  type Tool,
  type ToolCall,
  type Usage,
} from '@hermes/provider-core';
import { messageOf, refuse } from '@hermes/provider-core/hooks';
import { isObject } from '@hermes/provider-core/json';
import type { Call } from '../../call/call.js';
import type { ClientState } from '../../target/state.js';
import { chat } from '../chat/chat.js';
import { acceptChat } from '../chat/request/accept.js';
import { toJsonSchema, validate } from '../schema/schema.js';
import type { RunEvent, RunnableTool, RunRequest, RunResult } from './types.js';

const DEFAULT_MAX_STEPS = 10;
const PART_TYPES: unknown[] = ['text', 'image_url', 'file', 'input_audio'];

function declare(tool: RunnableTool, i: number): Tool {
  if (typeof tool?.execute !== 'function' || !tool.function)
    refuse(`tools[${i}]`, 'must be { function: { name, parameters }, execute }.');
  const { parameters } = tool.function;
  return {
    type: 'function',
    function: {
      ...tool.function,
      parameters: parameters && toJsonSchema(parameters, `tools[${i}].function.parameters`),
    },
  };
}

function toContent(result: unknown): MessageContent {
  if (typeof result === 'string') return result;
  const isPart = (part: unknown): boolean =>
    isObject(part) && PART_TYPES.includes(part.type) && String(part.type) in part;
  return Array.isArray(result) && result.length > 0 && result.every(isPart)
    ? result
    : (JSON.stringify(result) ?? 'Done.');
}

async function execute(call: ToolCall, tools: readonly RunnableTool[], signal: AbortSignal): Promise<unknown> {
  const tool = tools.find((candidate) => candidate.function.name === call.name);
  if (!tool) throw new Error(`There is no tool named ${call.name}.`);
  if (!call.arguments) throw new Error(call.error);
  const { value, fault } = await validate(call.arguments, tool.function.parameters ?? {});
  if (fault !== undefined) throw new Error(`Invalid arguments: ${fault}`);
  signal.throwIfAborted();
  return tool.execute(value as never, { toolCallId: call.id, signal });
}

function sumUsage(steps: ChatResult[]): Usage {
  const sum: Record<string, number> = {};
  for (const { usage } of steps)
    for (const [name, count] of Object.entries(usage)) sum[name] = (sum[name] ?? 0) + count;
  return sum;
}

/** Calls the model and runs its tools, in turn. Recovery happens inside a step, so it never runs a tool again. */
export async function runTools(
  state: ClientState,
  runCall: Call,
  given: RunRequest & { stream?: boolean },
  emit?: (event: RunEvent) => void,
): Promise<RunResult> {
  const { tools, maxSteps = DEFAULT_MAX_STEPS, ...rest } = given;
  if (!Array.isArray(tools)) refuse('tools', 'must be a list.');
  if (!(maxSteps >= 1)) refuse('maxSteps', 'must be 1 or more.');
  const request = acceptChat({ ...rest, tools: tools.map(declare) });
  const { lifetime } = runCall;
  const history = [...request.messages];
  const start = history.length;
  const steps: ChatResult[] = [];

  async function answer(call: ToolCall): Promise<ChatMessage> {
    const { id, name } = call;
    try {
      const result = await execute(call, tools, lifetime.signal);
      const content = toContent(result);
      emit?.({ type: 'tool_result', id, name, result });
      return { role: 'tool', tool_call_id: id, content };
    } catch (thrown) {
      const error = messageOf(thrown);
      emit?.({ type: 'tool_result', id, name, error });
      return { role: 'tool', tool_call_id: id, content: `Error: ${error}` };
    }
  }

  for (;;) {
    const step = await chat(
      state,
      runCall.child(emit ? 'stream' : 'chat'),
      { ...request, messages: history },
      { emit },
    ).catch((error: unknown) => {
      if (error instanceof ProviderError && !lifetime.cancelled) error.messages = history.slice(start);
      throw error;
    });
    steps.push(step);
    const results = await lifetime.race(() => Promise.all(step.toolCalls.map(answer)));
    history.push(step.message, ...results);
    if (!results.length || steps.length >= maxSteps) {
      const adjustments = new Map(
        steps.flatMap((each) => each.adjustments).map((entry) => [JSON.stringify(entry), entry]),
      );
      return {
        ...step,
        usage: sumUsage(steps),
        adjustments: [...adjustments.values()],
        messages: history.slice(start),
        steps,
      };
    }
    // A tool that stayed forced would never let the model answer.
    if (request.tool_choice !== 'none') request.tool_choice = undefined;
  }
}
