import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { ProviderError } from '@hermes/provider-core';
import type { Outgoing } from '../../../attempt/send.js';
import { encodedHeaders } from '../../../call/headers.js';
import type { Draft } from '../draft.js';
import type { Renamed } from '../repair/tool-names.js';
import { type BodyInProgress, finishBody } from './body-steps.js';
import { HookRunner } from './hook-runner.js';

/** A header such as `anthropic-beta` is a list, to which both the caller and the operator may add. */
function joined(
  given: Record<string, string> = {},
  ...own: (Record<string, string> | undefined)[]
): Record<string, string> {
  const headers = { ...given };
  for (const name in given) {
    if (!name.includes('beta')) continue;
    const flags = [...own.map((each) => each?.[name]), given[name]].flatMap((list) => list?.split(',') ?? []);
    headers[name] = [...new Set(flags.map((flag) => flag.trim()))].join(',');
  }
  return headers;
}

/**
 * The request of a gateway's caller as they wrote it, if the target speaks their protocol. Only the profile's and the
 * operator's body fields are laid over it. `edited` says that a middleware changed the translation, which must then go.
 */
export async function buildVerbatim(
  request: ChatRequest,
  draft: Draft,
  stream: boolean,
  edited: boolean,
): Promise<(Outgoing & Renamed & { json: JsonObject }) | undefined> {
  const { attempt, model, profile, protocol, rules, concessions } = draft;
  const { forwarded } = attempt.call.options;
  const path = forwarded?.apiMode === attempt.context.apiMode ? protocol.chatPath?.(model, stream) : undefined;
  const fits = path && !edited && (stream || !profile.streamOnly) && !concessions.some((one) => one.translates);
  const own = fits ? forwarded?.verbatim?.(model, rules) : undefined;
  if (!own || !path) {
    if (forwarded?.untranslatable) throw new ProviderError('bad_request', forwarded.untranslatable);
    return undefined;
  }

  const hooks = new HookRunner(draft, undefined);
  const wire: BodyInProgress = {
    body: own.body,
    headers: undefined,
    request,
    draft,
    hooks,
    rule: undefined,
    messages: [],
    vendorFields: [],
  };
  const { json, body } = await finishBody(wire);
  const { profileHeaders, userHeaders } = attempt.endpoint;
  const lastHeaders = encodedHeaders(joined(own.headers, profileHeaders, wire.headers, userHeaders));
  const headers = wire.headers && encodedHeaders(wire.headers);
  return { request, path, json, body, format: protocol, stream, headers, lastHeaders };
}
