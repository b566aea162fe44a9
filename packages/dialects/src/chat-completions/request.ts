import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, isObject } from '@hermes/provider-core/json';
import { Refusal } from '../failure.js';
import { modelOf, seedOf, streamOf } from '../reading/fields.js';
import { guard } from '../reading/guard.js';
import { asFunction, wrapCustomTools } from './custom-tools.js';
import { OWN_AUDIO } from './extras.js';

export const API_MODE = 'chat_completions';
/**
 * The whole reasoning, in a stream's last delta. OpenAI's JavaScript SDK keeps only the last fragment of
 * `reasoning_content`, while its Python SDK joins them all, so the whole cannot be sent under that name.
 */
export const WHOLE_REASONING = '_hermes_reasoning';

export interface ChatReading {
  request: ChatRequest;
  stream: boolean;
  includeUsage: boolean;
  /** The names of the freeform tools. */
  custom: string[];
  /** What the gateway itself took out. */
  adjustments: Adjustment[];
}

/** Undoes what the gateway and OpenAI's SDKs add to a message. OpenAI ignores their additions; strict servers do not. */
function restore(message: JsonObject): void {
  if (WHOLE_REASONING in message) {
    const whole = asString(message[WHOLE_REASONING]);
    if (whole.endsWith(asString(message.reasoning_content))) message.reasoning_content = whole;
    delete message[WHOLE_REASONING];
  }
  for (const name in message) {
    const value = message[name];
    // `_hermes` has the media again, except that an issuer of this protocol takes its images back in `images`.
    const passedOn =
      name === 'images'
        ? message._hermes && asObject(message._hermes).apiMode !== API_MODE
        : name === 'audio' && asString(asObject(value).id).startsWith(OWN_AUDIO);
    if (passedOn || name === 'parsed' || (value === null && name !== 'content')) delete message[name];
  }
  if (!Array.isArray(message.tool_calls)) return;
  for (const call of message.tool_calls) {
    if (!isObject(call)) continue;
    asFunction(call);
    if (!isObject(call.function)) continue;
    delete call.index;
    delete call.function.parsed_arguments;
  }
}

/** Agents offer a vendor's tools unasked, so a target that lacks one drops it, unless the call forces it. */
function makeOptional({ tools, tool_choice: choice }: JsonObject): void {
  const offered = asObjects(tools);
  for (const tool of offered) {
    const forced = asObject(choice).type === tool.type || (choice === 'required' && offered.length === 1);
    if (!forced && (tool.type === 'web_search' || tool.type === 'code_execution')) tool.optional ??= true;
  }
}

/** Gemini's cap, given in `extra_body`, becomes the request's own, where budgets see it. */
function liftCap(fields: JsonObject): void {
  for (const [name, config] of Object.entries(asObject(fields.extra_body))) {
    if (!/^generation_?config$/i.test(name) || !isObject(config)) continue;
    for (const key of Object.keys(config).filter((each) => /^max_?output_?tokens$/i.test(each))) {
      fields.max_tokens = config[key];
      delete config[key];
    }
  }
}

/** Turns a parsed body, which it edits, into a request. The client checks everything that is passed on. */
export function readChat(body: JsonObject): ChatReading {
  const { stream: _, stream_options: streamOptions, ...fields } = body;
  const stream = streamOf(body);
  if (fields.functions)
    throw new Refusal(
      400,
      'unsupported_parameter',
      'The gateway does not take the deprecated functions. Use tools.',
      'functions',
    );
  fields.model = modelOf(fields);
  if (fields.seed) fields.seed = seedOf(fields.seed);

  const adjustments: Adjustment[] = [];
  guard(fields, adjustments);
  if (fields.extra_body) liftCap(fields);
  if (fields.tools) makeOptional(fields);
  if (Array.isArray(fields.messages)) {
    for (const message of fields.messages) if (message?.role === 'assistant') restore(message);
  }
  const includeUsage = asObject(streamOptions).include_usage === true;
  return {
    request: fields as unknown as ChatRequest,
    stream,
    includeUsage,
    custom: wrapCustomTools(fields),
    adjustments,
  };
}
