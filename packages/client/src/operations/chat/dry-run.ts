import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { MASK, needsKey } from '@hermes/provider-core/internal';
import { openAttempt, protocolOf } from '../../attempt/attempt.js';
import { address, maskedRequest } from '../../attempt/send.js';
import type { Call } from '../../call/call.js';
import { peekKey } from '../../target/credentials.js';
import { type Candidate, planCall } from '../../target/plan.js';
import { resolveTarget } from '../../target/resolve.js';
import type { ClientState } from '../../target/state.js';
import { hintsOf } from './chat.js';
import { openDraft } from './draft.js';
import { Negotiation } from './give-way/negotiation.js';
import { acceptChat } from './request/accept.js';
import { buildChat } from './request/build.js';

export interface BuildOptions {
  /** Show keys and secret headers as they would be sent. Default: each is `***`. */
  revealSecrets?: boolean;
  /** Build what `stream` would send. Default: what `chat` would. */
  stream?: boolean;
  /** The call's own headers. */
  headers?: Record<string, string>;
}

/** The HTTP request that a call would make. */
export interface BuiltRequest {
  url: string;
  method: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: JsonObject;
  adjustments: Adjustment[];
}

/** Builds a request with no key and no network, through the same code as a call. */
export async function dryRun(
  state: ClientState,
  call: Call,
  given: ChatRequest,
  options: BuildOptions = {},
): Promise<BuiltRequest> {
  const request = acceptChat(given);
  const hints = hintsOf(request);
  const [first] = planCall(state, { model: request.model, sessionId: hints.sessionId }) as [Candidate];
  const target = await resolveTarget(state, first.settings, first.model);
  const { profile, settings } = target.endpoint;
  const key = await peekKey(state, target.endpoint);
  const attempt = await openAttempt(
    { ...target, state, call, isFallback: false, key, log: { adjustments: [] } },
    hints,
  );
  const draft = openDraft(attempt, await protocolOf(attempt), new Negotiation(attempt, request).concessions);
  const outgoing = await buildChat(request, draft, options.stream ?? false);
  const standIn = needsKey(profile) || settings.apiKey ? MASK : undefined;
  const http = address(attempt, { ...outgoing, body: '' }, key ?? standIn);
  const plain = { url: http.url, headers: http.headers, body: outgoing.json };
  const { url, headers, body = {} } = options.revealSecrets ? plain : maskedRequest(attempt, http, outgoing.json);
  return { url, method: http.method, headers, body, adjustments: attempt.log.adjustments };
}
