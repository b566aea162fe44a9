// The request of a gateway's caller. Only the full client has this, so the lite one carries none of it.
import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import type { Draft } from '../draft.js';
import { buildChat } from './build.js';
import { buildVerbatim } from './verbatim.js';

/** The paths of adjustments that may concern the output cap, or an object that holds it. */
const NEAR_CAP = /token|predict|config|^options/i;

/** Tells a gateway if a model, a profile or a refusal has raised or removed the cap that it reserved a budget for. */
async function reportRaisedCap(request: ChatRequest, body: JsonObject, draft: Draft): Promise<void> {
  const { log, call } = draft.attempt;
  const asked = request.max_completion_tokens ?? request.max_tokens;
  if (!asked || !log.adjustments.some(({ path }) => NEAR_CAP.test(path))) return;
  const { capOf } = await import('../give-way/cap.js');
  const sent = Number(capOf(body)?.value);
  if (sent > 0 ? sent <= asked : draft.concessions.some((one) => one.staysWithinCap)) return;
  await call.options.forwarded?.onCapRaised?.(sent > 0 ? sent : undefined);
}

/** Builds it as it was written where the target allows that, and else as any other request. */
export async function buildForwarded(
  request: ChatRequest,
  draft: Draft,
  stream: boolean,
  edited: boolean,
): Promise<{ outgoing: Awaited<ReturnType<typeof buildChat>>; isVerbatim: boolean }> {
  const { forwarded } = draft.attempt.call.options;
  const verbatim = forwarded?.verbatim && (await buildVerbatim(request, draft, stream, edited));
  const outgoing = verbatim ?? (await buildChat(request, draft, stream));
  if (forwarded?.onCapRaised) await reportRaisedCap(request, outgoing.json, draft);
  return { outgoing, isVerbatim: verbatim !== undefined };
}
