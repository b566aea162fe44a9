import { ProviderError } from '@hermes/provider-core';
import type { Fallback, ProviderSettings } from '../call/options.js';
import { expandAlias, orderPool } from './aliases.js';
import { clientSettings, resolveTarget, settingsOf } from './resolve.js';
import type { ClientState } from './state.js';
import type { Target } from './target.js';

/** A target that a call may use, before its provider has been looked up. */
export interface Candidate {
  settings: ProviderSettings;
  /** As the user wrote it. */
  model: string;
  /** False for the model that the request names, and for each member of its pool. */
  isFallback: boolean;
  /** Set for the model that the request names, or for the member that its pool lists first. */
  isFirst?: boolean;
  /** Its entry in an alias's pool. */
  member?: object;
  /** The model that it stands in for, if that is only one. */
  for?: string;
}

export interface PlanOptions {
  model?: string;
  sessionId?: string;
  /** The call's own fallbacks. */
  fallbacks?: readonly Fallback[];
}

const conversationKey = (model: string, sessionId: string): string =>
  `${model.length} ${model}${sessionId}`.slice(0, 512);

function toCandidate(state: ClientState, entry: Fallback, model: string, isFallback: boolean): Candidate {
  // On a client with a `provider`, a bare id means that provider's model.
  const bare = state.options.provider && !entry.provider && !isFallback && !model.includes(':');
  return { settings: bare ? state.options : settingsOf(entry), model, isFallback, member: entry, for: entry.for };
}

function fallbackCandidates(
  state: ClientState,
  entry: Fallback,
  model: string,
  sessionId: string | undefined,
): Candidate[] {
  const alias = entry.provider ? undefined : expandAlias(state.options.aliases, model);
  // A pattern is for names that callers send. It must not capture a fallback that names its provider.
  if (!alias || model.includes(':')) return [toCandidate(state, entry, model, true)];
  return orderPool(alias.pool, sessionId).map((one) => ({
    ...toCandidate(state, one.entry, one.model, true),
    for: entry.for,
  }));
}

/** The targets of a call in the order to try them: its model or its alias's pool, then the fallbacks. */
export function planCall(state: ClientState, { model: given, sessionId, fallbacks: own }: PlanOptions): Candidate[] {
  const { options } = state;
  const model = given ?? options.model;
  if (!model) throw new ProviderError('bad_request', 'The request names no model. Set model on it, or on the client.');
  const alias = expandAlias(options.aliases, model);
  const plan: Candidate[] = alias
    ? orderPool(alias.pool, sessionId).map((one) => ({
        ...toCandidate(state, one.entry, one.model, false),
        isFirst: one === alias.pool[0],
      }))
    : [{ settings: clientSettings(state), model, isFallback: false, isFirst: true }];
  // A conversation that had to move stays where its prompt is now cached.
  const last = sessionId && plan.length > 1 && state.conversations.get(conversationKey(model, sessionId));
  if (last) plan.sort((a, b) => Number(b.member === last) - Number(a.member === last));
  const fallbacks =
    (!own && alias?.fallbacks) || (own ?? options.fallbacks)?.map((entry) => ({ entry, model: entry.model }));
  for (const one of fallbacks ?? []) plan.push(...fallbackCandidates(state, one.entry, one.model, sessionId));
  return plan;
}

/** Notes which member of a pool has answered a conversation. */
export function rememberAnswer(
  state: ClientState,
  { model, sessionId }: PlanOptions,
  { member, isFallback }: Candidate,
): void {
  if (sessionId && member && !isFallback)
    state.conversations.set(conversationKey(model ?? state.options.model ?? '', sessionId), member);
}

/** Whether a fallback is meant for this request's model, under any of its names. */
export async function standsIn(
  state: ClientState,
  { for: meant }: Candidate,
  asked: string | undefined,
  first: Target,
): Promise<boolean> {
  if (meant === undefined || meant === (asked ?? state.options.model)) return true;
  const target = await resolveTarget(state, clientSettings(state), meant).catch(() => undefined);
  return target?.endpoint === first.endpoint && target.model === first.model;
}
