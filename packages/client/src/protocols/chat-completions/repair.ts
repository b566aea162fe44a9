import type { AssistantMessage, ChatMessage, ChatRequest, Tool } from '@hermes/provider-core';
import { reasoningSetting } from '@hermes/provider-core/hooks';
import { inJsonMode, type RepairContext, type TracedHistory } from '@hermes/provider-core/protocol';
import { claudeOutputSchema, rewriteOnce, rewriteTools } from '@hermes/provider-core/schema';
import { mapList } from '../../call/map-list.js';
import { echoText, mustEcho, without } from '../reasoning-echo.js';
import { withoutRootUnion } from '../tool-schemas/root-union.js';
import { withoutBlanks } from './blanks.js';
import { withRelayedThinking } from './relayed-thinking.js';
import { moveToolMedia } from './tool-media.js';

/** Claude keeps its rules for thinking when another vendor relays it, and the relay does not apply them. */
function fitRelayedThinking(request: ChatRequest, { rules, adjust }: RepairContext): ChatRequest {
  const setting = reasoningSetting(request.reasoning);
  if (rules.family !== 'claude' || setting === 'off' || setting === 'unset') return request;
  const fitted = { ...request };
  for (const name of ['temperature', 'top_p', 'top_k'] as const) {
    if (fitted[name] == null) continue;
    delete fitted[name];
    adjust(name, 'dropped', 'this model refuses it while it thinks');
  }
  return fitted;
}

/** A relay hands the schema to Claude as it is. One that Claude cannot express is given in the system text. */
function fitRelayedSchema(request: ChatRequest, { rules, adjust }: RepairContext): ChatRequest {
  const format = request.response_format;
  if (rules.family !== 'claude' || format?.type !== 'json_schema' || !format.json_schema.schema) return request;
  const schema = rewriteOnce(format.json_schema.schema, claudeOutputSchema);
  if (schema === format.json_schema.schema) return request;
  adjust('response_format', 'changed', 'Claude takes only part of JSON Schema');
  if (!schema) return { ...inJsonMode(request), response_format: undefined };
  return { ...request, response_format: { ...format, json_schema: { ...format.json_schema, schema } } };
}

/** Only OpenAI's models know the `developer` role. With an unknown model, the server decides. */
function fitRole(message: ChatMessage, index: number, { rules: { family }, adjust }: RepairContext): ChatMessage {
  if (message.role !== 'developer' || !family || family === 'gpt') return message;
  adjust(`messages[${index}].role`, 'changed', 'this model calls the role system');
  return { ...message, role: 'system' };
}

export function repairRequest(given: ChatRequest, context: RepairContext): ChatRequest {
  const request = fitRelayedSchema(fitRelayedThinking(given, context), context);
  if (context.profile.structuredOutput !== 'json' || request.response_format?.type !== 'json_schema') return request;
  context.adjust('response_format', 'changed', 'the server has only JSON mode, so the system text gives the schema');
  return inJsonMode(request);
}

/** Some servers answer 400 to a turn without `reasoning_content`, and others to one with it. */
function fitReasoning(
  message: AssistantMessage,
  index: number,
  { profile, rules, adjust }: RepairContext,
): ChatMessage {
  if (!mustEcho(profile, rules))
    return without(
      message,
      ['reasoning_content', 'reasoning'],
      index,
      'the server does not take reasoning back',
      adjust,
    );
  const text = echoText(message);
  const rest = without(message, ['reasoning'], index, 'the server reads reasoning_content', adjust);
  if (text === message.reasoning_content) return rest;
  adjust(`messages[${index}].reasoning_content`, 'added', 'the server wants it on every assistant turn');
  // On Node 20, a spread with a new key makes a new hidden class for every message.
  return Object.assign({}, rest, { reasoning_content: text });
}

export function repairHistory({ messages, origins }: TracedHistory, context: RepairContext): TracedHistory {
  const fitted = mapList(messages, (given, position) => {
    const index = origins?.[position] ?? position;
    const message =
      given.role === 'assistant'
        ? fitReasoning(withRelayedThinking(given), index, context)
        : fitRole(given, index, context);
    return withoutBlanks(message, index, context.rules, context.adjust);
  });
  return moveToolMedia({ messages: fitted, origins }, context);
}

export function repairTools(tools: readonly Tool[], { rules: { family }, adjust }: RepairContext): readonly Tool[] {
  if (family !== 'claude' && family !== 'gpt') return tools;
  return rewriteTools(tools, withoutRootUnion, adjust, 'this model refuses a union at the root of a schema');
}
