import type { ChatRequest, JsonObject, ReasoningRule, RequestExtras } from '@hermes/provider-core';
import { clampEffort, reasoningSetting } from '@hermes/provider-core/hooks';
import { adjuster, runHook, type Session } from '../../../attempt/attempt.js';
import { mapStrings } from '../repair/strings.js';

/** The profile's rule for this model and protocol. */
export function reasoningRule({ target, model, context }: Session): ReasoningRule | undefined {
  return target.profile.reasoning?.find(
    ({ apiMode = 'chat_completions', models }) =>
      apiMode === context.apiMode && (!models || model.toLowerCase().search(models) >= 0),
  );
}

function ruleFields(rule: ReasoningRule, session: Session): JsonObject | undefined {
  const setting = reasoningSetting(session.context.reasoning);
  const adjust = adjuster(session, session.target.profile.name);
  const isEffort = setting !== 'unset' && setting !== 'on' && setting !== 'off';
  const own = rule[setting] ?? (isEffort ? rule.effort : undefined);
  if (isEffort && rule.on && (!own || JSON.stringify(own) === JSON.stringify(rule.on)))
    adjust('reasoning.effort', 'dropped', `this model has no effort ${setting}, so reasoning is only turned on`);
  const wanted = isEffort ? setting : setting === 'off' ? 'none' : 'medium';
  const fill = (text: string): string => (text === '$effort' ? clampEffort(wanted, rule.efforts ?? [], adjust) : text);
  return mapStrings(own ?? (isEffort ? rule.on : undefined), fill);
}

function merge(body: JsonObject, fields: JsonObject | undefined, session: Session, by: string, reason: string): void {
  for (const name in fields) {
    const value = fields[name];
    if (value === undefined || value === body[name]) continue;
    const adjust = adjuster(session, by);
    if (session.protocol.bodyFields?.test(name) === false) {
      adjust(name, 'dropped', 'this protocol has no such field');
      continue;
    }
    if (name in body || by !== 'extra_body') adjust(name, name in body ? 'changed' : 'added', reason);
    body[name] = value;
  }
}

/** Lists each top-level difference that a hook made without explaining it. */
function noteChanges(before: JsonObject, after: JsonObject, session: Session, since: number): void {
  const explained = session.adjustments.slice(since).map(({ path }) => path.split(/[.[]/)[0]);
  const adjust = adjuster(session, `${session.target.profile.name} prepareBody`);
  for (const name of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (before[name] === after[name] || explained.includes(name)) continue;
    adjust(name, after[name] === undefined ? 'dropped' : name in before ? 'changed' : 'added', "the vendor's own rule");
  }
}

/** Lists `reasoning` and `session_id` as dropped when nothing on the wire stands for them. */
function noteUnsent(request: object, body: JsonObject, headers: object | undefined, session: Session): void {
  const { reasoning, sessionId } = session.context;
  if (!reasoning && !sessionId) return;
  // The caller's other fields and output schema may hold any word.
  const settings = Object.entries(body).filter(
    ([name, value]) =>
      !Array.isArray(value) && (/^(reasoning|session_id)/.test(name) || value !== (request as JsonObject)[name]),
  );
  const wire = JSON.stringify([settings, headers], (key, value) =>
    /schema/i.test(key) ? undefined : typeof value === 'string' ? value.slice(0, 64) : value,
  );
  const adjust = adjuster(session, session.target.profile.name);
  const explained = session.adjustments.some(({ path, action }) => path === 'reasoning' && action === 'dropped');
  if (reasoning && !explained && !/"\w*(reasoning|think|verbosity)\w*"[,:]/i.test(wire)) {
    adjust('reasoning', 'dropped', 'the profile has no reasoning field for this model and setting');
  } else if (!explained) {
    for (const key in reasoning) {
      if (key !== 'enabled' && key !== 'effort' && !wire.includes(`"${key}":`))
        adjust(`reasoning.${key}`, 'dropped', 'the profile has no field for it');
    }
  }
  if (sessionId && !wire.includes(JSON.stringify(sessionId.slice(0, 64)))) {
    adjust('session_id', 'dropped', 'the profile has no field for it');
  }
}

/** Merges the profile's fields, then the user's, into a protocol's body. Later fields win. */
export async function addVendorFields(
  wire: JsonObject,
  request: ChatRequest,
  session: Session,
  rule: ReasoningRule | undefined,
): Promise<{ body: JsonObject; headers: RequestExtras['headers'] }> {
  const { context, target } = session;
  const { profile } = target;
  const { name } = profile;
  let body = wire;

  if (rule) merge(body, ruleFields(rule, session), session, name, "the vendor's reasoning setting");
  const extras =
    profile.buildApiKwargsExtras &&
    (await runHook(session, 'buildApiKwargsExtras', () => profile.buildApiKwargsExtras?.(context)));
  const built =
    profile.buildExtraBody && (await runHook(session, 'buildExtraBody', () => profile.buildExtraBody?.(context)));
  const reason = "the vendor's own field";
  merge(body, extras?.topLevel, session, `${name} buildApiKwargsExtras`, reason);
  merge(body, profile.extraBody, session, name, reason);
  merge(body, extras?.extraBody, session, `${name} buildApiKwargsExtras`, reason);
  merge(body, built, session, `${name} buildExtraBody`, reason);

  for (const field of profile.omitFields ?? []) {
    if (body[field] === undefined) continue;
    delete body[field];
    adjuster(session, name)(field, 'dropped', 'the server refuses it');
  }
  if (profile.prepareBody) {
    const since = session.adjustments.length;
    body = { ...(await runHook(session, 'prepareBody', () => profile.prepareBody?.({ ...wire }, context) ?? wire)) };
    noteChanges(wire, body, session, since);
  }

  merge(body, target.settings.extraBody, session, 'extra_body', "the client's extraBody wins");
  if (target.primary) merge(body, request.extra_body, session, 'extra_body', "the request's extra_body wins");
  else if (request.extra_body)
    adjuster(session, 'fallback')('extra_body', 'dropped', 'it was written for another provider');
  noteUnsent(request, body, extras?.headers, session);
  return { body, headers: extras?.headers };
}
