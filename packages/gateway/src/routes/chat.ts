import { adoptCap, capOutput, dropOtherCaps, sizeOfChat } from '../limits/chat-size.js';
import type { Visit } from '../visit.js';
import { charactersOf, sendStream } from './stream.js';

/** Answers a request for a reply, in any dialect. */
export async function chat(visit: Visit): Promise<void> {
  const { exchange, settings } = visit;
  const body = await visit.json();
  const call = visit.dialect.read(exchange, body);
  const { request } = call;
  const { forwarded } = call.options;
  if (visit.key?.hasBudget) {
    adoptCap(request, call.adjustments);
    if (forwarded.verbatim) dropOtherCaps(body, request, call.adjustments);
    forwarded.onCapRaised = (tokens) => visit.admitLonger(tokens);
  }
  const cap = await visit.admit(request.model, () => sizeOfChat(request, visit.bodyBytes), body);
  if (cap !== undefined) capOutput(request, cap, call.adjustments);

  const options = { signal: exchange.signal, forwarded };
  if (call.stream) return sendStream(visit, call, settings.client.stream(request, options));
  const result = await settings.client.chat(request, options);
  await visit.answered(result, charactersOf(result));
  visit.sendJson(call.json(result));
}
