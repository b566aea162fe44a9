import type { JsonObject, ToolChoice } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import {
  bareSchema,
  claudeThinking,
  dropFields,
  forcedTool,
  jsonInstruction,
  type ProtocolRequest,
  visibleStops,
  type WireRequest,
} from '@hermes/provider-core/protocol';
import { claudeOutputSchema, rewriteOnce } from '@hermes/provider-core/schema';
import { mapList } from '../../call/map-list.js';
import { toBlock, toMessages } from './messages.js';

function toTools({ tools, adjust }: ProtocolRequest): JsonObject[] {
  return tools.map((tool, i) => {
    const { name, description, parameters, strict } = tool.function;
    if (strict) adjust(`tools[${i}].function.strict`, 'dropped', 'strict schemas follow other rules in this protocol');
    return compact({ name, description, input_schema: parameters, cache_control: tool.cache_control }) ?? {};
  });
}

function toToolChoice(choice: ToolChoice | undefined, parallel: boolean | undefined): JsonObject | undefined {
  if (choice === 'none') return { type: 'none' };
  const serial = parallel === false && { disable_parallel_tool_use: true };
  if (typeof choice === 'object') return { type: 'tool', name: forcedTool(choice), ...serial };
  return choice || serial ? { type: choice === 'required' ? 'any' : 'auto', ...serial } : undefined;
}

export const chatPath = (): string => '/v1/messages';

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { rules, adjust } = request;
  const conversation = request.conversation({
    systemTurns: rules.laterSystemMessages && 'before-assistant',
    userFirst: true,
    userLast: rules.refusesPrefill,
    echo: (thinking) => ({ type: 'thinking', thinking, signature: '' }),
  });
  const { thinking, effort, fields } = claudeThinking(request, conversation);
  const { temperature, top_p, top_k, stop, user, tool_choice, parallel_tool_calls, response_format, ...rest } = fields;
  dropFields(rest, adjust);

  const system = mapList(conversation.system, toBlock);
  const schema = bareSchema(response_format, adjust);
  const native = schema && !rules.refusesSchema ? rewriteOnce(schema, claudeOutputSchema) : undefined;
  if (native && native !== schema)
    adjust('response_format.json_schema.schema', 'changed', 'Claude takes only part of JSON Schema');
  const instruction = native ? undefined : jsonInstruction(response_format, adjust);
  if (instruction) system.push({ type: 'text', text: instruction });
  const tooHot = typeof temperature === 'number' && temperature > 1;
  if (tooHot) adjust('temperature', 'changed', 'the highest in this protocol is 1');

  const body = compact({
    model: request.model,
    max_tokens: request.maxTokens,
    system: system.length ? system : undefined,
    messages: toMessages(conversation.turns, request),
    tools: request.tools.length ? toTools(request) : undefined,
    tool_choice: toToolChoice(tool_choice, parallel_tool_calls),
    temperature: tooHot ? 1 : temperature,
    top_p,
    top_k,
    stop_sequences: stop ? (rules.family === 'claude' ? visibleStops(stop, adjust) : [stop].flat()) : undefined,
    thinking,
    output_config: compact({
      effort,
      format: native && { type: 'json_schema', schema: native },
    }),
    metadata: user && { user_id: user },
    stream: request.stream || undefined,
  });
  return { path: chatPath(), body: body ?? {} };
}
