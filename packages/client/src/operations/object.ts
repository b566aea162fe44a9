import { type ChatRequest, type ChatResult, type JsonObject, ProviderError } from '@hermes/provider-core';
import { asObject, parseJson } from '@hermes/provider-core/json';
import { inJsonMode } from '@hermes/provider-core/protocol';
import { mapSchema } from '@hermes/provider-core/schema';
import type { Call } from '../call/call.js';
import type { ClientState } from '../target/state.js';
import { chat } from './chat/chat.js';
import type { Draft } from './chat/draft.js';
import type { Concession, Refusal } from './chat/give-way/concession.js';
import { toJsonSchema, validate } from './schema/schema.js';
import type { Infer, Schema } from './schema/types.js';

export interface ObjectRequest<S extends Schema = Schema> extends Omit<ChatRequest, 'response_format'> {
  schema: S;
  /** What the model sees the schema called. Default: `response`. */
  schemaName?: string;
}

export interface ObjectResult<T> extends ChatResult {
  object: T;
}

/** Structured output wants an object at the root, so any other schema goes under `value`. */
function wrapped(schema: JsonObject): JsonObject {
  const value = mapSchema(schema, (node) =>
    typeof node.$ref === 'string'
      ? { ...node, $ref: node.$ref.replace(/^#(?=\/|$)(?!\/\$defs)/, '#/properties/value') }
      : node,
  );
  const { $defs, ...rest } = value;
  return { type: 'object', properties: { value: rest }, required: ['value'], additionalProperties: false, $defs };
}

/** Whether OpenAI's strict mode takes the schema: closed objects with every property required. */
function isStrict(schema: JsonObject): boolean {
  let strict = true;
  mapSchema(schema, (node) => {
    const required = [node.required].flat();
    const closed =
      node.additionalProperties === false &&
      Object.keys(asObject(node.properties)).every((name) => required.includes(name));
    if (
      (node.type === 'object' && !closed) ||
      node.oneOf ||
      node.allOf ||
      node.not ||
      !(node.type || node.anyOf || node.$ref)
    )
      strict = false;
    return node;
  });
  return strict;
}

/** Asks one target in the best way that it has: natively, else by a forced tool, else in JSON mode. */
function askFor(schema: JsonObject, name: string, request: ChatRequest, draft: Draft): ChatRequest {
  const { profile, protocol, rules } = draft;
  const refused = (way: string): boolean => draft.concessions.some(({ key }) => key === way);
  const best = profile.structuredOutput ?? protocol.structuredOutput?.(rules) ?? 'tool';
  const format = { type: 'json_schema', json_schema: { name, schema, strict: isStrict(schema) } } as const;
  if (best === 'native' && !refused('responseSchema')) return { ...request, response_format: format };

  const adjust = draft.adjuster('structured output');
  if (best !== 'json' && !rules.refusesTools && !refused('forcedTool')) {
    adjust('schema', 'changed', 'the target has no structured output, so it is asked for as a forced tool');
    const tool = {
      type: 'function',
      function: { name, description: 'Give the final answer.', parameters: schema },
    } as const;
    return {
      ...request,
      tools: [tool, ...(request.tools ?? [])],
      tool_choice: { type: 'function', function: { name } },
    };
  }
  adjust('schema', 'changed', 'the target has only JSON mode, so the system text gives the schema');
  return inJsonMode({ ...request, response_format: format });
}

/** The way of asking that a server has refused, if it is one that has another behind it. */
function refusedWay({ request, complaint: { text } }: Refusal): Concession[] {
  const schema = /response_format|json_schema|structured output|output_config|text\.format|response_?(json_?)?schema/i;
  if (request.response_format?.type === 'json_schema' && schema.test(text)) return [{ key: 'responseSchema' }];
  const tool = /tool_?choice|tool (use|calling)|function call|support tools/i;
  return request.tool_choice && tool.test(text) ? [{ key: 'forcedTool' }] : [];
}

/** A reply to a forced tool, as the text reply that it stands for. */
function asText(result: ChatResult, name: string): ChatResult {
  const call = result.toolCalls.find((candidate) => candidate.name === name);
  if (!call) return result;
  const text = call.rawArguments || (call.cutOff ? '' : '{}');
  const ending = call.cutOff ? 'length' : 'stop';
  const finishReason = result.finishReason === 'tool_calls' ? ending : result.finishReason;
  return { ...result, text, finishReason, toolCalls: [], message: { role: 'assistant', content: text } };
}

/** JSON, bare or as models dress it: after their thinking, or in a code fence. */
function readJson(text: string): unknown {
  const bare = parseJson(text);
  if (bare !== undefined) return bare;
  const answer = text.replace(/^\s*<think>[\s\S]*?<\/think>/, '').trim();
  return parseJson(answer.replace(/^```\w*|```$/g, ''));
}

export async function object<S extends Schema>(
  state: ClientState,
  call: Call,
  given: ObjectRequest<S>,
): Promise<ObjectResult<Infer<S>>> {
  const { schema, schemaName: name = 'response', ...request } = given;
  const root = toJsonSchema(schema, 'schema');
  const isWrapped = root.type !== 'object' && !root.properties;
  const asked = isWrapped ? wrapped(root) : root;
  const result = asText(
    await chat(state, call, request, {
      adapt: (fixed, draft) => askFor(asked, name, fixed, draft),
      concede: refusedWay,
    }),
    name,
  );

  function fail(problem: string): never {
    const details = { provider: result.provider, text: result.text, partial: result, retryable: false };
    throw new ProviderError(
      result.finishReason === 'content_filter' ? 'content_filter' : 'invalid_response',
      problem,
      details,
    );
  }
  if (result.finishReason === 'length') fail('The reply was cut off before the object was complete. Raise max_tokens.');
  if (result.finishReason === 'content_filter') fail('The model refused to give the object.');
  const json = readJson(result.text);
  if (json === undefined) fail('The reply is not JSON. The error has it as text.');
  const { value, fault } = await validate(isWrapped && 'value' in asObject(json) ? asObject(json).value : json, schema);
  if (fault !== undefined) fail(`The reply does not fit the schema: ${fault}`);
  return { ...result, object: value as Infer<S> };
}
