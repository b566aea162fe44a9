import type { ChatRequest } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import { acceptChat } from '../chat/request/accept.js';
import { acceptAnswerFields } from '../object/accept.js';
import { type AnyTool, acceptTools, declareTools } from './tools.js';
import type { RunRequest, StepChanges } from './types.js';

const HOOKS = ['prepareStep', 'stopWhen', 'onStep'] as const;
const OWN_FIELDS = [...HOOKS, 'maxSteps', 'approvals', 'repairs', 'schemaName'];

/** The AI SDK's fields, and what each is here. Most vendors would ignore them, and the run would go on unguarded. */
const AI_SDK_FIELDS = new Map([
  ['abortSignal', '{ signal } as the second argument'],
  ['activeTools', 'tools, or return them from prepareStep'],
  ['maxOutputTokens', 'max_tokens'],
  ['output', 'schema'],
  ['stopSequences', 'stop'],
  ['system', 'a message with the role system'],
  ['toolApproval', 'needsApproval on each tool'],
  ['toolChoice', 'tool_choice'],
  ['topP', 'top_p'],
]);

export type AcceptedRun = Omit<RunRequest, 'tools'> & { tools: AnyTool[]; stream?: boolean };

/** A field that is not the run's goes to the vendor, so a misspelt hook or limit would be lost. */
function refuseStrays(fields: object): void {
  for (const [name, value] of Object.entries(fields)) {
    const ours = AI_SDK_FIELDS.get(name);
    if (ours && value !== undefined) refuse(name, `is not known. Give ${ours}.`);
    const suggestion = didYouMean(name, OWN_FIELDS);
    if (value === undefined || (!suggestion && typeof value !== 'function')) continue;
    refuse(name, `is not known.${suggestion || ` The hooks of run are ${HOOKS.join(', ')}.`}`);
  }
}

function acceptApprovals(approvals: RunRequest['approvals']): RunRequest['approvals'] {
  if (approvals == null) return undefined;
  if (!isObject(approvals as unknown) || Symbol.iterator in approvals)
    refuse('approvals', 'must be a plain object, such as { [call.id]: true }.');
  for (const [id, decision] of Object.entries(approvals))
    if (typeof decision !== 'boolean' && typeof decision !== 'string')
      refuse(`approvals["${id}"]`, 'must be true, false or the reason for a refusal.');
  return { ...approvals };
}

/** Checks and copies the request of a run. */
export function acceptRun(given: AcceptedRun): AcceptedRun {
  if (!isObject(given as unknown)) refuse('it', 'must be an object with messages.');
  const { tools, maxSteps, schema, schemaName, repairs, approvals, prepareStep, stopWhen, onStep, ...rest } = given;
  refuseStrays(rest);
  if (maxSteps !== undefined && !(maxSteps >= 1)) refuse('maxSteps', 'must be 1 or more.');
  for (const hook of HOOKS)
    if (given[hook] != null && typeof given[hook] !== 'function') refuse(hook, 'must be a function.');
  const accepted = acceptTools(tools ?? undefined);
  const answer = schema === undefined ? undefined : acceptAnswerFields({ ...given, schema });
  const request: ChatRequest = acceptChat({ ...rest, tools: declareTools(accepted) });
  const steering = { maxSteps, approvals: acceptApprovals(approvals), prepareStep, stopWhen, onStep };
  return { ...request, ...answer, ...steering, tools: accepted };
}

/** Checks what `prepareStep` returned. A field that is `undefined` is no change. */
export function acceptChanges(changes: unknown): Omit<StepChanges, 'tools'> & { tools?: AnyTool[] } {
  if (changes == null) return {};
  if (!isObject(changes))
    refuse('prepareStep', 'must return an object such as { model, messages, tools }, or nothing.');
  const entries = Object.entries(changes).filter(([, value]) => value !== undefined);
  // Request fields are in snake case, so one such as `activeTools` was written for another library.
  const [stray] = entries.find(([name]) => /[A-Z]|^(system|schema|stream|repairs|approvals)$/.test(name)) ?? [];
  if (stray)
    refuse('prepareStep', `returned ${stray}, but can change only request fields, such as model, messages and tools.`);
  return Object.fromEntries(entries.map(([name, value]) => [name, name === 'tools' ? acceptTools(value) : value]));
}
