import type { Awaitable, ChatMessage, ChatRequest, JsonObject, ReasoningRule } from '@hermes/provider-core';
import { andThen } from '@hermes/provider-core/internal';
import { asObject, isObject } from '@hermes/provider-core/json';
import type { Draft } from '../draft.js';
import { encodeMended } from '../repair/strings.js';
import type { HookRunner } from './hook-runner.js';
import { addedTo, nameIn } from './merge-field.js';
import { ruleFields } from './reasoning.js';

/** A protocol's body on its way to the wire. The steps change `body` and `headers`. */
export interface BodyInProgress {
  body: JsonObject;
  headers: Record<string, string> | undefined;
  readonly request: ChatRequest;
  /** The repaired history. */
  readonly messages: readonly ChatMessage[];
  readonly draft: Draft;
  readonly hooks: HookRunner;
  readonly rule: ReasoningRule | undefined;
  /** The fields that ask for each of the vendor's own tools. */
  readonly vendorFields: readonly JsonObject[];
}

const VENDORS_OWN = "the vendor's own field";

const holdsValue = (value: unknown): boolean =>
  isObject(value) ? Object.values(value).some(holdsValue) : value !== undefined;

/** Lays `fields` over the body, and lists each that changes it. What the user adds, or what has no `reason`, is no adjustment. */
function merge({ body, draft }: BodyInProgress, fields: JsonObject | undefined, by: string, reason?: string): void {
  for (const given in fields) {
    const value = fields[given];
    const name = draft.protocol.mergedFields ? nameIn(body, given) : given;
    if (value === undefined || value === body[name]) continue;
    const adjust = draft.adjuster(by);
    if (draft.protocol.bodyFields?.test(name) === false) {
      adjust(name, 'dropped', 'this protocol has no such field');
      continue;
    }
    const own = body[name];
    const joined = addedTo(body, name, value, draft.protocol);
    body[name] = joined ?? value;
    if (!reason) continue;
    if (own !== undefined && !joined) adjust(name, 'changed', reason);
    else if (by !== 'extra_body') adjust(name, 'added', reason);
    if (!joined || !isObject(own)) continue;
    for (const key in own)
      if (key !== 'tools' && own[key] !== undefined && own[key] !== asObject(joined)[key])
        adjust(`${name}.${key}`, 'changed', reason);
  }
}

function addVendorTools(wire: BodyInProgress): void {
  for (const fields of wire.vendorFields) merge(wire, fields, 'vendor tools');
}

function addReasoning(wire: BodyInProgress): void {
  const { rule, hooks, draft } = wire;
  if (!rule) return;
  const fields = ruleFields(rule, hooks.reasoning, draft);
  if (holdsValue(fields)) hooks.take('reasoning');
  merge(wire, fields, draft.profile.name, "the vendor's reasoning setting");
}

async function addHookFields(wire: BodyInProgress): Promise<void> {
  const { hooks, draft } = wire;
  const { profile } = draft;
  const extras =
    profile.buildApiKwargsExtras &&
    (await hooks.run('buildApiKwargsExtras', (context) => profile.buildApiKwargsExtras?.(context), holdsValue));
  const built =
    profile.buildExtraBody &&
    (await hooks.run('buildExtraBody', (context) => profile.buildExtraBody?.(context), holdsValue));
  merge(wire, extras?.topLevel, `${profile.name} buildApiKwargsExtras`, VENDORS_OWN);
  merge(wire, profile.extraBody, profile.name, VENDORS_OWN);
  merge(wire, extras?.extraBody, `${profile.name} buildApiKwargsExtras`, VENDORS_OWN);
  merge(wire, built, `${profile.name} buildExtraBody`, VENDORS_OWN);
  wire.headers = extras?.headers;
}

function addProfileFields(wire: BodyInProgress): Awaitable<void> {
  const { profile } = wire.draft;
  if (profile.buildApiKwargsExtras || profile.buildExtraBody) return addHookFields(wire);
  merge(wire, profile.extraBody, profile.name, VENDORS_OWN);
}

function omitFields({ body, draft }: BodyInProgress): void {
  if (!draft.profile.omitFields) return;
  for (const field of draft.profile.omitFields) {
    if (body[field] === undefined) continue;
    delete body[field];
    draft.adjuster(draft.profile.name)(field, 'dropped', 'the server refuses it');
  }
}

function changedFields(before: JsonObject, after: JsonObject): string[] {
  const changed: string[] = [];
  for (const name in before) if (before[name] !== after[name]) changed.push(name);
  for (const name in after) if (after[name] !== undefined && !Object.hasOwn(before, name)) changed.push(name);
  return changed;
}

/** Runs `prepareBody`, and lists each top-level change that the hook did not explain. */
function prepareBody(wire: BodyInProgress): Awaitable<void> {
  const { body: before, draft, hooks } = wire;
  const { profile, attempt } = draft;
  if (!profile.prepareBody) return;
  const since = attempt.log.adjustments.length;
  const running = hooks.run(
    'prepareBody',
    (context) => profile.prepareBody?.({ ...before }, context),
    (result) => changedFields(before, result ?? before).length > 0,
  );
  return andThen(running, (result) => {
    const after = result ?? before;
    const changed = changedFields(before, after);
    if (!changed.length) return;
    const explained = attempt.log.adjustments.slice(since).map(({ path }) => path.split(/[.[]/)[0]);
    const adjust = draft.adjuster(`${profile.name} prepareBody`);
    for (const name of changed.filter((one) => !explained.includes(one))) {
      const action = after[name] === undefined ? 'dropped' : name in before ? 'changed' : 'added';
      adjust(name, action, "the vendor's own rule");
    }
    wire.body = { ...after };
  });
}

/** The request's `extra_body`. A gateway's caller cannot override what the operator or the profile has set. */
function allowedExtras({ request, draft }: BodyInProgress): JsonObject | undefined {
  const { call, endpoint } = draft.attempt;
  if (!call.options.forwarded || !request.extra_body) return request.extra_body;
  const fixed = Object.keys({ ...draft.profile.extraBody, ...endpoint.extraBody }).map((name) => name.toLowerCase());
  const allowed = { ...request.extra_body };
  for (const name of Object.keys(allowed).filter((one) => fixed.includes(one.toLowerCase()))) {
    delete allowed[name];
    draft.adjuster('gateway')(`extra_body.${name}`, 'dropped', 'the operator has set it');
  }
  return allowed;
}

function addUserFields(wire: BodyInProgress): void {
  const { request, draft } = wire;
  merge(wire, draft.attempt.endpoint.extraBody, 'extra_body', "the client's extraBody wins");
  if (!draft.attempt.isFallback) merge(wire, allowedExtras(wire), 'extra_body', "the request's extra_body wins");
  else if (request.extra_body)
    draft.adjuster('fallback')('extra_body', 'dropped', 'it was written for another provider');
}

function addNativeFields(wire: BodyInProgress): void {
  const { request, draft } = wire;
  for (const apiMode in request.native_body) {
    if (apiMode === draft.attempt.context.apiMode) merge(wire, request.native_body[apiMode], 'native_body');
    else draft.adjuster('request')(`native_body.${apiMode}`, 'dropped', 'this target speaks another protocol');
  }
}

/** A turn that the vendor has yet to finish goes on in the container in which its code waits. */
function addContainer(wire: BodyInProgress): void {
  const last = wire.messages.findLast(({ role }) => role !== 'tool');
  const container = last?.role === 'assistant' && last._hermes?.container;
  if (container) merge(wire, { container }, 'history repair');
}

function giveWay(wire: BodyInProgress): void {
  for (const concession of wire.draft.concessions)
    wire.body = concession.body?.(wire.body, wire.draft.adjuster('recovery')) ?? wire.body;
}

/** Everything that edits a body after its protocol has built it, in order. Later steps win. */
const BODY_STEPS: readonly ((wire: BodyInProgress) => Awaitable<void>)[] = [
  addVendorTools,
  addReasoning,
  addContainer,
  addProfileFields,
  addNativeFields,
  omitFields,
  prepareBody,
  addUserFields,
  giveWay,
];

/** Runs the steps, and gives the body as it goes out. */
export function finishBody(wire: BodyInProgress, from = 0): Awaitable<ReturnType<typeof encodeMended>> {
  for (let i = from; i < BODY_STEPS.length; i++) {
    const pending = BODY_STEPS[i]?.(wire);
    if (pending) return pending.then(() => finishBody(wire, i + 1));
  }
  return encodeMended(wire.body, wire.request, wire.draft);
}
