import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asObject, asString, isObject } from '@hermes/provider-core/json';
import { Refusal } from '../failure.js';

/**
 * The whole reasoning, in a stream's last delta. OpenAI's JavaScript SDK keeps only the last fragment of
 * `reasoning_content`, while its Python SDK joins them all, so the whole cannot be sent under that name.
 */
export const WHOLE_REASONING = '_hermes_reasoning';

/** The client never reads these from a request, but an upstream that is itself a proxy, such as LiteLLM, may. */
const CONNECTION = /^(base_?url|api_?base|api_?key|(extra_|default_)?headers|authorization|user_config)$/i;
/** Fields that ask for output which a result has no place for. */
const UNSUPPORTED = {
  logprobs: 'The gateway returns no log probabilities. Leave out logprobs.',
  audio: 'The gateway returns no audio. Leave out audio.',
  functions: 'The gateway does not take the deprecated functions. Use tools.',
};

export interface ChatCall {
  request: ChatRequest;
  stream: boolean;
  includeUsage: boolean;
  /** What the gateway itself took out. */
  adjustments: Adjustment[];
}

function dropConnection(fields: JsonObject, prefix: string, adjustments: Adjustment[]): void {
  for (const name in fields) {
    if (!CONNECTION.test(name)) continue;
    delete fields[name];
    const reason = 'a request cannot choose a URL, header or key';
    adjustments.push({ path: prefix + name, action: 'dropped', reason, by: 'gateway' });
  }
}

/** Undoes what OpenAI's SDKs do to a message that they return. OpenAI ignores their additions; strict servers do not. */
function restore(message: JsonObject): void {
  if (WHOLE_REASONING in message) {
    const whole = asString(message[WHOLE_REASONING]);
    if (whole.endsWith(asString(message.reasoning_content))) message.reasoning_content = whole;
    delete message[WHOLE_REASONING];
  }
  for (const name in message) {
    if (name === 'parsed' || (message[name] === null && name !== 'content')) delete message[name];
  }
  if (!Array.isArray(message.tool_calls)) return;
  for (const call of message.tool_calls) {
    if (!isObject(call) || !isObject(call.function)) continue;
    delete call.index;
    delete call.function.parsed_arguments;
  }
}

/** The model string, if there is one. */
export function modelOf({ model }: JsonObject): string | undefined {
  if (model == null || typeof model === 'string') return model ?? undefined;
  throw new Refusal(400, 'invalid_value', 'model must be a string such as "provider:model".', 'model');
}

/** Turns a parsed body, which it edits, into a request. The client checks everything that is passed on. */
export function toChatCall(body: JsonObject): ChatCall {
  const { stream, stream_options: streamOptions, ...fields } = body;
  if (stream != null && typeof stream !== 'boolean')
    throw new Refusal(400, 'invalid_type', 'stream must be true or false.', 'stream');
  for (const [name, message] of Object.entries(UNSUPPORTED)) {
    if (fields[name]) throw new Refusal(400, 'unsupported_parameter', message, name);
  }
  fields.model = modelOf(fields);

  const adjustments: Adjustment[] = [];
  dropConnection(fields, '', adjustments);
  dropConnection(asObject(fields.extra_body), 'extra_body.', adjustments);
  if (Array.isArray(fields.messages)) {
    for (const message of fields.messages) if (message?.role === 'assistant') restore(message);
  }
  return {
    request: fields as unknown as ChatRequest,
    stream: stream === true,
    includeUsage: asObject(streamOptions).include_usage === true,
    adjustments,
  };
}
