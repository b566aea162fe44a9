import { type ChatRequest, type JsonObject, type ModelRules, OMIT_TEMPERATURE } from '@hermes/provider-core';
import type { ProtocolRequest } from '@hermes/provider-core/protocol';
import type { Draft } from '../draft.js';
import { thinks } from './reasoning.js';

type Fields = ProtocolRequest['fields'];

const SAMPLING = ['temperature', 'top_p', 'top_k'];
const PENALTIES = ['frequency_penalty', 'presence_penalty'];

/** Fields that the client reads itself, and that never pass through as they are. */
const OURS = new Set([
  ...['model', 'messages', 'tools', 'stream', 'stream_options', 'max_tokens', 'max_completion_tokens'],
  ...['reasoning', 'reasoning_effort', 'session_id', 'extra_body', 'native_body'],
]);

function bannedSampling(rules: ModelRules, fields: Fields, { reasoning }: ChatRequest): string[] {
  const { sampling } = rules;
  if (sampling === 'none') return SAMPLING;
  if (sampling === 'no-temperature') return ['temperature'];
  if (sampling === 'one-of') return fields.temperature === undefined ? [] : ['top_p'];
  const reasons = sampling === 'unless-thinking' && thinks(rules, reasoning);
  return reasons ? [...SAMPLING, ...PENALTIES] : [];
}

function drop(fields: JsonObject, names: string[], draft: Draft, by: string, reason: string): void {
  for (const name of names) {
    if (fields[name] === undefined) continue;
    delete fields[name];
    draft.adjuster(by)(name, 'dropped', reason);
  }
}

/** The caller's other fields, made to agree with the profile and the model family. */
export function plainFields(request: ChatRequest, draft: Draft): Fields {
  const { rules } = draft;
  const fields: Fields = {};
  for (const name in request) {
    const value = request[name as keyof ChatRequest];
    if (value != null && !OURS.has(name)) (fields as JsonObject)[name] = value;
  }
  const { name, fixedTemperature } = draft.profile;
  if (fixedTemperature === OMIT_TEMPERATURE) {
    drop(fields, ['temperature'], draft, name, 'the server sets the temperature itself');
  } else if (fixedTemperature !== undefined && fields.temperature !== fixedTemperature) {
    const action = fields.temperature === undefined ? 'added' : 'changed';
    draft.adjuster(name)('temperature', action, `the server takes only ${fixedTemperature}`);
    fields.temperature = fixedTemperature;
  }
  drop(fields, bannedSampling(rules, fields, request), draft, 'model rules', 'this model refuses it here');
  if (rules.refusesPenalties) drop(fields, PENALTIES, draft, 'model rules', 'this model refuses it here');
  if (rules.refusesStop) drop(fields, ['stop'], draft, 'model rules', 'this model refuses it');
  if (!request.tools?.length && (draft.attempt.isFallback || !request.extra_body?.tools))
    drop(fields, ['tool_choice', 'parallel_tool_calls'], draft, 'request', 'there are no tools');
  return fields;
}

/** Lists the caller's fields that the client reads itself, when they did not reach the protocol's body as given. */
export function noteReplaced(request: ChatRequest, body: JsonObject, stream: boolean, draft: Draft): void {
  const { max_tokens, max_completion_tokens, reasoning, reasoning_effort } = request;
  const given = request as { stream?: unknown; stream_options?: unknown };
  const adjust = draft.adjuster('request');
  if (max_tokens && max_completion_tokens) adjust('max_tokens', 'dropped', 'max_completion_tokens wins');
  else if (max_tokens && body.max_completion_tokens) adjust('max_tokens', 'moved', 'it is max_completion_tokens here');
  if (max_completion_tokens && body.max_tokens) adjust('max_completion_tokens', 'moved', 'it is max_tokens here');
  if (reasoning_effort && reasoning?.effort) adjust('reasoning_effort', 'dropped', 'reasoning.effort wins');
  if (given.stream != null && given.stream !== stream) adjust('stream', 'changed', 'the method called decides it');
  if (given.stream_options && JSON.stringify(given.stream_options) !== JSON.stringify(body.stream_options))
    adjust('stream_options', 'dropped', 'the client sets its own');
}

/** The output cap: the caller's, else the profile's, else the model's, else the protocol's. `hooked` is from `getMaxTokens`. */
export function outputCap(request: ChatRequest, draft: Draft, hooked: number | undefined): number | undefined {
  const asked = request.max_completion_tokens ?? request.max_tokens;
  if (asked != null) return asked;
  const { profile, protocol, rules } = draft;
  const own = hooked ?? profile.defaultMaxTokens;
  const cap = own ?? rules.defaultMaxTokens ?? protocol.defaultMaxTokens?.(rules);
  if (cap !== undefined)
    draft.adjuster(own ? profile.name : 'model rules')('max_tokens', 'added', `the default cap is ${cap}`);
  return cap;
}
