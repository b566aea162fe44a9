import type { JsonObject } from '@hermes/provider-core';
import { clampEffort, reasoningSetting } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';
import { bareSchema, dropFields, type ProtocolRequest, type WireRequest } from '@hermes/provider-core/protocol';
import { contextSize } from './context-size.js';
import { toMessages } from './messages.js';
import { toTools } from './tools.js';

/** The caller's fields that keep their names, inside `options` and beside it. */
const OPTIONS = /^(temperature|top_[pk]|min_p|typical_p|seed|(frequency|presence|repeat)_penalty|repeat_last_n)$/;
const TOP_LEVEL = /^(logprobs|top_logprobs|keep_alive)$/;

function toThink({ reasoning, rules, adjust }: ProtocolRequest): boolean | string | undefined {
  const setting = reasoningSetting(reasoning);
  if (setting === 'unset') return undefined;
  // gpt-oss ignores `false`.
  if (setting === 'off' && rules.efforts?.includes('none') === false) return 'low';
  if (setting === 'on' || setting === 'off') return setting === 'on';
  return clampEffort(setting, ['low', 'medium', 'high', 'max'], adjust);
}

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { model, stream, adjust } = request;
  const { stop, tool_choice: choice, response_format: format, ...fields } = request.fields;
  const options: JsonObject = {
    num_ctx: contextSize(request.providerOptions),
    num_predict: request.maxTokens,
    stop: stop ? [stop].flat() : undefined,
  };
  const body: JsonObject = {
    model,
    messages: toMessages(request),
    stream,
    // By default Ollama drops the start of an input that does not fit, before and while it answers, and says nothing.
    truncate: false,
    shift: false,
    tools: toTools(request.tools, choice, adjust),
    format: bareSchema(format, adjust) ?? (format && format.type !== 'text' ? 'json' : undefined),
    think: toThink(request),
  };
  for (const [name, value] of Object.entries(fields)) {
    if (OPTIONS.test(name)) options[name] = value;
    else if (TOP_LEVEL.test(name)) body[name] = value;
    else dropFields({ [name]: value }, adjust);
  }
  return { path: '/api/chat', body: compact({ ...body, options: compact(options) }) ?? {} };
}
