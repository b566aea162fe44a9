// A paused run keeps no state but its history: the pending calls are those of the last reply that have no result.
import type { AssistantMessage, ChatMessage, ChatResult, MessageToolCall, ToolCall } from '@hermes/provider-core';
import { contentText, refuse } from '@hermes/provider-core/hooks';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { type Plan, planCall } from './plan.js';
import { type AnyTool, findTool } from './tools.js';
import type { RunRequest } from './types.js';

function toToolCall({ id, function: { name, arguments: text } }: MessageToolCall): ToolCall {
  const parsed = text?.trim() ? parseExact(text, String) : {};
  return { id, name, arguments: isObject(parsed) ? parsed : undefined, rawArguments: text ?? '' };
}

/** A reply that an earlier run received, as far as its message tells. It cost this run nothing. */
function asReply(message: AssistantMessage, toolCalls: ToolCall[]): ChatResult {
  return {
    message: { ...message, content: contentText(message.content) || null },
    text: '',
    reasoning: '',
    toolCalls,
    parts: toolCalls.map((call) => ({ type: 'tool_call', ...call })),
    sources: [],
    finishReason: 'tool_calls',
    usage: {},
    response: { headers: {} },
    attempts: [],
    provider: message._hermes?.provider ?? '',
    model: message._hermes?.model ?? '',
    adjustments: [],
  };
}

/** The ids that the tool messages of a history answer. */
export const answeredIn = (messages: readonly ChatMessage[]): string[] =>
  messages.flatMap((message) => (message.role === 'tool' ? message.tool_call_id : []));

function decide(call: ToolCall, decision: boolean | string, tools: readonly AnyTool[]): Promise<Plan> | Plan {
  if (decision !== true)
    return { call, action: 'fail', error: `The user did not approve this call.${decision ? ` ${decision}` : ''}` };
  const tool = findTool(tools, call.name);
  const path = `approvals["${call.id}"]`;
  if (!tool) refuse(path, `approves a call of ${call.name}, which is not in tools.`);
  if (!tool.execute)
    refuse(path, `approves a call of ${call.name}, which has no execute. Add its result as a tool message.`);
  return planCall(call, tools, true);
}

/** The last reply of a history, what follows it, and those of its calls that have no result. */
export function openCallsOf(history: readonly ChatMessage[]): {
  message?: AssistantMessage;
  later: ChatMessage[];
  open: ToolCall[];
} {
  const last = history.findLastIndex(({ role }) => role === 'assistant');
  const message = history[last] as AssistantMessage | undefined;
  const later = history.slice(last + 1);
  const answered = answeredIn(later);
  const open = (message?.tool_calls ?? []).filter(({ id }) => !answered.includes(id)).map(toToolCall);
  return { message, later, open };
}

/** What happens to the calls that the history has left open, or `undefined` if nothing does. */
export async function planResumption(
  history: readonly ChatMessage[],
  tools: readonly AnyTool[],
  approvals: NonNullable<RunRequest['approvals']> = {},
): Promise<{ reply: ChatResult; plans: Plan[] } | undefined> {
  const { message, later, open } = openCallsOf(history);
  for (const id of Object.keys(approvals)) {
    // A decision that has been carried out is harmless, so a run that failed later can be repeated with it.
    if (open.some((call) => call.id === id) || answeredIn(history).includes(id)) continue;
    const known = open.length ? `The pending calls are ${open.map((call) => call.id).join(', ')}.` : '';
    refuse(`approvals["${id}"]`, `names no pending call. ${known || "Add the paused run's messages to the history."}`);
  }

  const movedOn = later.some(({ role }) => role === 'user');
  const plans: Plan[] = [];
  for (const call of open) {
    const decision = Object.hasOwn(approvals, call.id) ? approvals[call.id] : undefined;
    if (decision !== undefined) plans.push(await decide(call, decision, tools));
    else if (!movedOn) {
      // Any other open call may have run before a crash, so it is not run again. History repair gives it a stub.
      const plan = await planCall(call, tools);
      if (plan.action === 'wait') plans.push(plan);
      // `needsApproval` may answer otherwise now than when the run paused, and the user has still to decide.
      else if (plan.action === 'run' && plan.tool.needsApproval)
        plans.push({ call, action: 'wait', waitsFor: 'approval' });
    }
  }
  return message && plans.length ? { reply: asReply(message, open), plans } : undefined;
}
