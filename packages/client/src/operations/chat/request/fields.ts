import {
  type ChatRequest,
  type JsonObject,
  type ModelRules,
  OMIT_TEMPERATURE,
  type Reasoning,
} from '@hermes/provider-core';
import { reasoningSetting } from '@hermes/provider-core/hooks';
import { inJsonMode, type ProtocolRequest } from '@hermes/provider-core/protocol';
import { adjuster, type Session } from '../../../attempt/attempt.js';

type Fields = ProtocolRequest['fields'];

const SAMPLING = ['temperature', 'top_p', 'top_k'];

/** Fields that the client reads itself, and that never pass through as they are. */
const OURS = new Set([
  ...['model', 'messages', 'tools', 'stream', 'stream_options', 'max_tokens', 'max_completion_tokens'],
  ...['reasoning', 'reasoning_effort', 'session_id', 'extra_body'],
]);

/** Whether the request goes to Claude through another vendor's Chat Completions, where no protocol minds its thinking. */
function isRelayedClaude({ context }: Session, { family, thinking }: ModelRules): boolean {
  return family === 'claude' && thinking !== 'never' && context.apiMode === 'chat_completions';
}

/** The request's reasoning, as this model can take it. No vendor knows the effort `ultra`, so it becomes `max`. */
export function reasoningOf(request: ChatRequest, session: Session, rules: ModelRules): Reasoning | undefined {
  const { reasoning } = session.context;
  const choice = request.tool_choice;
  const forced = choice && choice !== 'auto' && choice !== 'none';
  if (
    forced &&
    rules.thinking === 'budget' &&
    isRelayedClaude(session, rules) &&
    reasoningSetting(reasoning) !== 'off'
  ) {
    adjuster(session, 'model rules')(
      'reasoning',
      'changed',
      'it is turned off, because budget thinking rules out a forced tool',
    );
    return { enabled: false };
  }
  if (reasoning?.effort !== 'ultra') return reasoning;
  adjuster(session, 'model rules')('reasoning.effort', 'changed', 'ultra counts as max');
  return { ...reasoning, effort: 'max' };
}

/** A schema goes into the system text for a server that has only JSON mode. */
export function fitResponseFormat(request: ChatRequest, session: Session): ChatRequest {
  const { name, structuredOutput } = session.target.profile;
  const jsonOnly = structuredOutput === 'json' && session.context.apiMode === 'chat_completions';
  if (!jsonOnly || request.response_format?.type !== 'json_schema') return request;
  adjuster(session, name)(
    'response_format',
    'changed',
    'the server has only JSON mode, so the system text gives the schema',
  );
  return inJsonMode(request);
}

function bannedSampling(rules: ModelRules, fields: Fields, session: Session): string[] {
  const { sampling, efforts } = rules;
  const setting = reasoningSetting(session.context.reasoning);
  if (setting !== 'unset' && setting !== 'off' && isRelayedClaude(session, rules)) return SAMPLING;
  if (sampling === 'no-temperature') return ['temperature'];
  if (sampling === 'one-of') return fields.temperature === undefined ? [] : ['top_p'];
  const idle = sampling === 'unless-thinking' && efforts?.[0] === 'none' && setting === 'off';
  return sampling && !idle ? SAMPLING : [];
}

function drop(fields: JsonObject, names: string[], session: Session, by: string, reason: string): void {
  for (const name of names) {
    if (fields[name] === undefined) continue;
    delete fields[name];
    adjuster(session, by)(name, 'dropped', reason);
  }
}

/** The caller's other fields, made to agree with the profile and the model family. */
export function plainFields(request: ChatRequest, session: Session, rules: ModelRules): Fields {
  const fields: Fields = {};
  for (const name in request) {
    const value = request[name as keyof ChatRequest];
    if (value != null && !OURS.has(name)) (fields as JsonObject)[name] = value;
  }
  const { name, fixedTemperature } = session.target.profile;
  if (fixedTemperature === OMIT_TEMPERATURE) {
    drop(fields, ['temperature'], session, name, 'the server sets the temperature itself');
  } else if (fixedTemperature !== undefined && fields.temperature !== fixedTemperature) {
    const action = fields.temperature === undefined ? 'added' : 'changed';
    adjuster(session, name)('temperature', action, `the server takes only ${fixedTemperature}`);
    fields.temperature = fixedTemperature;
  }
  drop(fields, bannedSampling(rules, fields, session), session, 'model rules', 'this model refuses it here');
  if (rules.refusesStop) drop(fields, ['stop'], session, 'model rules', 'this model refuses it');
  if (!request.tools?.length)
    drop(fields, ['tool_choice', 'parallel_tool_calls'], session, 'request', 'there are no tools');
  return fields;
}

/** Lists the caller's fields that the client reads itself, when they did not reach the protocol's body as given. */
export function noteReplaced(request: ChatRequest, body: JsonObject, stream: boolean, session: Session): void {
  const { max_tokens, max_completion_tokens, reasoning, reasoning_effort } = request;
  const given = request as { stream?: unknown; stream_options?: unknown };
  const adjust = adjuster(session, 'request');
  if (max_tokens && max_completion_tokens) adjust('max_tokens', 'dropped', 'max_completion_tokens wins');
  else if (max_tokens && body.max_completion_tokens) adjust('max_tokens', 'moved', 'it is max_completion_tokens here');
  if (max_completion_tokens && body.max_tokens) adjust('max_completion_tokens', 'moved', 'it is max_tokens here');
  if (reasoning_effort && reasoning?.effort) adjust('reasoning_effort', 'dropped', 'reasoning.effort wins');
  if (given.stream != null && given.stream !== stream) adjust('stream', 'changed', 'the method called decides it');
  if (given.stream_options && JSON.stringify(given.stream_options) !== JSON.stringify(body.stream_options))
    adjust('stream_options', 'dropped', 'the client sets its own');
}

/** The largest cap under `refused` that the server's complaint names, for a protocol that must send one. */
function capNamedIn(complaint: string, refused: number): number {
  const named = (complaint.match(/\b\d{3,7}\b/g) ?? []).map(Number).filter((cap) => cap < refused);
  return /context|input/i.test(complaint) || !named.length ? 4096 : Math.max(...named);
}

/** The output cap for a request that sets none: the profile's, then the model family's, then the protocol's. */
export function defaultCap(session: Session, rules: ModelRules, modelsCap: number | undefined): number | undefined {
  const { target, protocol, concessions } = session;
  const own = modelsCap ?? target.profile.defaultMaxTokens;
  const cap = own ?? rules.defaultMaxTokens ?? protocol.defaultMaxTokens?.(rules);
  if (cap === undefined) return undefined;
  if (concessions.allows('cap')) {
    adjuster(session, own ? target.profile.name : 'model rules')('max_tokens', 'added', `the default cap is ${cap}`);
    return cap;
  }
  const lower = protocol.needsMaxTokens ? capNamedIn(concessions.capRefusal, cap) : undefined;
  adjuster(session, 'recovery')(
    'max_tokens',
    lower ? 'changed' : 'dropped',
    `the server refused the default cap of ${cap}`,
  );
  return lower;
}
