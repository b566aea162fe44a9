import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asObject, asString, compact } from '@hermes/provider-core/json';
import type { RequestHead } from '../dialect.js';
import { capAt, headersOf, invalid, modelOf, objectsAt, reasoningOf, streamOf, stringAt } from '../reading/fields.js';
import { guard } from '../reading/guard.js';
import { History } from '../reading/history.js';
import { Translation } from '../reading/translation.js';
import type { Reading } from '../writing/block-call.js';
import { ResponsesEncoder } from './encoder.js';
import { InputReader, stateless, withoutOwnItems } from './input.js';
import { Toolbox } from './tools.js';

export const API_MODE = 'codex_responses';
const ENCRYPTED = 'reasoning.encrypted_content';
const PASSED_HEADERS = ['openai-beta', 'x-codex-beta-features'];

function refuseStored(body: JsonObject): void {
  for (const name of ['previous_response_id', 'conversation'])
    if (body[name]) throw stateless(name, 'Send the whole history in input.');
  if (body.background) throw stateless('background', 'Wait for the reply, or stream it.');
}

function toFormat(format: JsonObject): JsonObject | undefined {
  const { type, ...schema } = format;
  if (type === 'json_schema') return { type, json_schema: schema };
  return type === 'json_object' ? format : undefined;
}

/** The settings that a response repeats. Typed clients require some of them. */
function echoOf(body: JsonObject): JsonObject {
  const { instructions = null, max_output_tokens = null, metadata = {}, temperature = null, top_p = null } = body;
  const { parallel_tool_calls = true, tool_choice = 'auto', tools = [], text, reasoning } = body;
  return {
    instructions,
    metadata,
    max_output_tokens,
    temperature,
    top_p,
    text,
    reasoning,
    parallel_tool_calls,
    tool_choice,
    tools,
    store: false,
  };
}

/** Nothing can read a stored response through the gateway, so storing is off unless it is asked for. */
function unstored({ store, include }: JsonObject, thinks: boolean): JsonObject | undefined {
  if (store != null) return undefined;
  const given = Array.isArray(include) ? include : [];
  return thinks && !given.includes(ENCRYPTED) ? { store: false, include: [...given, ENCRYPTED] } : { store: false };
}

export function readResponses(head: RequestHead, body: JsonObject): Reading {
  const adjustments: Adjustment[] = [];
  guard(body, adjustments);
  refuseStored(body);
  const { model: _, stream: __, instructions, input, tools, tool_choice, max_output_tokens, ...others } = body;
  const { temperature, top_p, parallel_tool_calls, user, prompt_cache_key, reasoning, text, ...settings } = others;
  const { store, include, background: ___, ...rest } = settings;
  const { effort, summary: ____, ...restOfReasoning } = asObject(reasoning);
  const { format, ...restOfText } = asObject(text);
  const translation = new Translation();
  if (rest.prompt) translation.cannot('A stored prompt');
  translation.dropAll(rest);
  if (store) translation.drop('store');
  translation.dropAll(restOfReasoning, 'reasoning.');
  translation.dropAll(restOfText, 'text.');
  if (Array.isArray(include) && include.some((name) => name !== ENCRYPTED)) translation.drop('include');

  const items = typeof input === 'string' ? [{ role: 'user', content: input }] : objectsAt(input, 'input');
  if (!items.length && !rest.prompt) invalid('input', 'must be text, or a list of at least one item.');
  const toolbox = new Toolbox(tool_choice, translation);
  toolbox.add(tools, 'tools');
  const history = new History(API_MODE, translation, '\n\n');
  history.system(stringAt(instructions ?? '', 'instructions'));
  new InputReader(history, toolbox, translation).read(items);
  const messages = history.finish();

  const request = compact({
    model: modelOf(body),
    // The client checks the translation even for a target that gets the caller's own request.
    messages: messages.length ? messages : [{ role: 'user', content: '' }],
    ...toolbox.fields(),
    // True is the default, and some servers refuse the field.
    parallel_tool_calls: parallel_tool_calls === false ? false : undefined,
    max_tokens: capAt(max_output_tokens, 'max_output_tokens'),
    temperature,
    top_p,
    reasoning: effort ? reasoningOf(effort, 'reasoning.effort', translation) : undefined,
    response_format: toFormat(asObject(format)),
    user,
    session_id: asString(prompt_cache_key) || undefined,
  }) as ChatRequest;

  // Unless `store` is false, the AI SDK sends back only the id of each text and reasoning item.
  const sealsInId = store !== false && /\bai-sdk\b/.test(head.header('user-agent') ?? '');
  const verbatim: Reading['forwarded']['verbatim'] = (model, { family, thinking }) => {
    if (history.sealed === 'own protocol' || (sealsInId && !translation.obstacle)) return undefined;
    if (toolbox.extended && family && family !== 'gpt') return undefined;
    const own = { model, input: Array.isArray(input) ? withoutOwnItems(items) : input };
    const fields = { ...body, ...unstored(body, thinking !== 'never'), ...own, max_output_tokens: request.max_tokens };
    return { body: fields, headers: headersOf(head, PASSED_HEADERS) };
  };
  return {
    request,
    stream: streamOf(body),
    adjustments,
    translation,
    forwarded: { apiMode: API_MODE, verbatim },
    returns: sealsInId ? 'nothing' : 'text and reasoning',
    encoder: new ResponsesEncoder({ echo: echoOf(body), find: (name) => toolbox.find(name), sealsInId }),
  };
}
