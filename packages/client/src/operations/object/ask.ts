import type { ChatRequest, ChatResult, ReplyPart, StreamEvent, Tool } from '@hermes/provider-core';
import type { ChatExtensions } from '../chat/chat.js';
import type { Draft } from '../chat/draft.js';
import type { Answer } from './answer.js';
import { askInJsonMode, hasRefused, refusedSchema, refusedTool } from './refusals.js';

/**
 * The families that can still call tools while a schema binds their text. Most other servers turn the schema into a
 * grammar, which rules out every call without a word.
 */
const CALLS_BESIDE_SCHEMA = ['gpt', 'claude'];

/**
 * Asks one target in the best way that it has: natively, else through a tool, else in JSON mode. With `mayCallTools`,
 * the request's own tools stay open to the model, so the answer's tool is offered and not forced.
 */
function askFor(answer: Answer, request: ChatRequest, draft: Draft, mayCallTools: boolean): ChatRequest {
  const { name, json: schema, isStrict: strict } = answer;
  const { profile, protocol, rules } = draft;
  const best = profile.structuredOutput ?? protocol.structuredOutput?.(rules) ?? 'tool';
  const native: ChatRequest = {
    ...request,
    response_format: { type: 'json_schema', json_schema: { name, schema, strict } },
  };
  const blocksTools = mayCallTools && !CALLS_BESIDE_SCHEMA.includes(rules.family ?? '');
  if (best === 'native' && !blocksTools && !hasRefused(draft, 'responseSchema')) return native;
  if (!mayCallTools && (best === 'json' || rules.refusesTools || hasRefused(draft, 'forcedTool')))
    return askInJsonMode(native, draft, 'schema');

  const reason = mayCallTools
    ? 'the target has no structured output beside tools, so it is offered as a tool'
    : 'the target has no structured output, so it is asked for as a forced tool';
  draft.adjuster('structured output')('schema', 'changed', reason);
  const description = `Give the final answer.${mayCallTools ? ' Always end by calling this, alone.' : ''}`;
  const tool: Tool = { type: 'function', function: { name, description, parameters: schema } };
  const tool_choice = mayCallTools ? request.tool_choice : ({ type: 'function', function: { name } } as const);
  return { ...request, tools: [tool, ...(request.tools ?? [])], tool_choice };
}

/** Passes events on, with the call of the answer's tool as the text that it stands for. */
function asTextEvents({ name }: Answer, emit: (event: StreamEvent) => void): (event: StreamEvent) => void {
  let answerIndex: number | undefined;
  let callsOthers = false;
  return (event) => {
    if (event.type === 'finish' && event.finishReason === 'tool_calls' && answerIndex !== undefined && !callsOthers)
      return emit({ ...event, finishReason: 'stop' });
    if (event.type !== 'tool_call_delta' && event.type !== 'tool_call') return emit(event);
    if (event.name !== name) {
      callsOthers = true;
      return emit(event);
    }
    answerIndex ??= event.index;
    if (event.type === 'tool_call_delta' && event.index === answerIndex && event.delta)
      emit({ type: 'text', text: event.delta });
  };
}

export const mayCallToolsIn = ({ tools, tool_choice }: ChatRequest): boolean =>
  Boolean(tools?.length) && tool_choice !== 'none';

/** What makes a chat ask for an answer. */
export function askingFor(answer: Answer, mayCallTools: boolean, emit: ChatExtensions['emit']): ChatExtensions {
  return {
    emit: emit && asTextEvents(answer, emit),
    adapt: (request, draft) => askFor(answer, request, draft, mayCallTools),
    concede: (refusal) => [...refusedSchema(refusal), ...(mayCallTools ? [] : refusedTool(refusal))].slice(0, 1),
  };
}

/** A reply that calls the answer's tool, as the text reply that it stands for. */
export function asText(reply: ChatResult, { name }: Answer, mayCallTools: boolean): ChatResult {
  const call = reply.toolCalls.find((candidate) => candidate.name === name);
  if (!call || (mayCallTools && reply.toolCalls.some((other) => other.name !== name))) return reply;
  const text = call.rawArguments || (call.cutOff ? '' : '{}');
  const ending = call.cutOff ? 'length' : 'stop';
  const parts: ReplyPart[] = reply.parts.filter(({ type }) => type !== 'tool_call' && type !== 'text');
  return {
    ...reply,
    text,
    parts: [...parts, { type: 'text', text }],
    finishReason: reply.finishReason === 'tool_calls' ? ending : reply.finishReason,
    toolCalls: [],
    message: { role: 'assistant', content: text },
  };
}
