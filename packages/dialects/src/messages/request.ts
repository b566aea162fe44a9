import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asString, compact } from '@hermes/provider-core/json';
import type { RequestHead } from '../dialect.js';
import {
  budgetOf,
  capAt,
  headersOf,
  invalid,
  modelOf,
  objectsAt,
  reasoningOf,
  streamOf,
  stringAt,
} from '../reading/fields.js';
import { guard } from '../reading/guard.js';
import { History } from '../reading/history.js';
import { Translation } from '../reading/translation.js';
import type { Reading } from '../writing/block-call.js';
import { MessagesEncoder } from './encoder.js';
import { MessagesReader, withoutSeals } from './history.js';

export const API_MODE = 'anthropic_messages';
/** OpenAI refuses a longer one, and Claude Code's has 176 characters. */
const LONGEST_USER = 64;

function toTools(given: JsonObject[], choice: JsonObject, translation: Translation): JsonObject[] {
  return given.flatMap((tool, i) => {
    const { type, name, description, input_schema: parameters, strict } = tool;
    if (type == null || type === 'custom') {
      if (tool.defer_loading) translation.drop('tools[].defer_loading', 'the target is offered every tool');
      const declared = { name: stringAt(name, 'tools[].name', i), description, parameters, strict };
      return { type: 'function', function: compact(declared) };
    }
    const forced = choice.type === 'tool' ? choice.name === name : choice.type === 'any' && given.length === 1;
    const portable = /^(web_search|code_execution)_\d/.exec(asString(type))?.[1];
    const { allowed_domains, blocked_domains, max_uses, user_location } = tool;
    const options = compact({ allowed_domains, blocked_domains, max_uses, user_location });
    return translation.vendorTool(`tools[${i}] (${asString(type)})`, portable, forced, options);
  });
}

function toChoice({ type, name }: JsonObject, tools: JsonObject[], given: JsonObject[]): unknown {
  // The client cannot force a vendor's tool, which the model is left to use.
  if (type === 'tool' && given.some((tool) => tool.name === name && tool.type && tool.type !== 'custom'))
    return undefined;
  if (type === 'tool') return { type: 'function', function: { name } };
  if (type === 'any') return !given.length || tools.some((tool) => tool.function) ? 'required' : undefined;
  return type == null || type === 'auto' || type === 'none'
    ? type
    : invalid('tool_choice.type', 'must be auto, any, tool or none.');
}

function toReasoning(
  { type, budget_tokens: budget }: JsonObject,
  effort: unknown,
  translation: Translation,
): JsonObject | undefined {
  if (type === 'disabled') return { enabled: false };
  const tokens = asNumber(budget);
  if (effort) return reasoningOf(effort, 'output_config.effort', translation);
  if (tokens) return budgetOf(tokens);
  return type ? { enabled: true } : undefined;
}

export function readMessages(head: RequestHead, body: JsonObject): Reading {
  const adjustments: Adjustment[] = [];
  guard(body, adjustments);
  const { model: _, stream: __, system, messages, tools, tool_choice, max_tokens, stop_sequences, ...others } = body;
  const { temperature, top_p, top_k, thinking, output_config, output_format, metadata, ...rest } = others;
  const { effort, format = output_format, ...restOfOutput } = asObject(output_config);
  const translation = new Translation();
  translation.dropAll(rest);
  translation.dropAll(restOfOutput, 'output_config.');

  const turns = objectsAt(messages, 'messages');
  if (!turns.length) invalid('messages', 'must hold at least one message.');
  const history = new History(API_MODE, translation);
  new MessagesReader(history, translation).read(system, turns);

  const choice = asObject(tool_choice);
  const given = objectsAt(tools, 'tools');
  const offered = toTools(given, choice, translation);
  const user = asString(asObject(metadata).user_id);
  if (user.length > LONGEST_USER) translation.drop('metadata.user_id', `it is over ${LONGEST_USER} characters long`);
  const { schema } = asObject(format);
  const request = compact({
    model: modelOf(body),
    messages: history.finish(),
    tools: offered.length ? offered : undefined,
    tool_choice: toChoice(choice, offered, given),
    parallel_tool_calls: choice.disable_parallel_tool_use ? false : undefined,
    max_tokens: capAt(max_tokens, 'max_tokens'),
    stop: stop_sequences,
    temperature,
    top_p,
    top_k,
    reasoning: toReasoning(asObject(thinking), effort, translation),
    response_format: schema && { type: 'json_schema', json_schema: { name: 'response', schema } },
    user: user && user.length <= LONGEST_USER ? user : undefined,
    session_id: head.header('x-claude-code-session-id') || undefined,
  }) as ChatRequest;

  const verbatim: Reading['forwarded']['verbatim'] = (model) => {
    if (history.sealed === 'own protocol') return undefined;
    const kept = history.sealed === 'no' ? turns : withoutSeals(turns);
    const headers = headersOf(head, ['anthropic-beta', 'anthropic-version']);
    return { body: { ...body, model, messages: kept, max_tokens: request.max_tokens }, headers };
  };
  return {
    request,
    stream: streamOf(body),
    adjustments,
    translation,
    forwarded: { apiMode: API_MODE, verbatim },
    returns: 'text and reasoning',
    encoder: new MessagesEncoder(),
  };
}
