import type { ChatRequest } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';
import { capOutput, sizeOfChat } from '../limits/chat-size.js';
import type { Visit } from '../visit.js';
import { charactersOf, sendStream } from './stream.js';

/** With these, an aggregator such as OpenRouter or LiteLLM may run a model other than the one that was checked. */
const OTHER_MODELS = ['models', 'fallbacks', 'context_window_fallbacks', 'content_policy_fallbacks'];

function refuseOtherModels(request: ChatRequest): void {
  const name = OTHER_MODELS.find((field) => field in request || field in asObject(request.extra_body));
  if (name) throw new Refusal(403, 'model_not_allowed', `This key may name only one model. Leave out ${name}.`, name);
}

/** Answers a request for a reply, in any dialect. */
export async function chat(visit: Visit): Promise<void> {
  const { exchange, settings, key } = visit;
  const call = visit.dialect.read(exchange, await visit.json());
  const { request } = call;
  if (key?.models || key?.usd_per_day !== undefined) refuseOtherModels(request);
  const cap = await visit.admit(request.model, () => sizeOfChat(request, visit.bodyBytes));
  if (cap !== undefined) capOutput(request, cap, call.adjustments);

  const options = { ...call.options, signal: exchange.signal };
  if (call.stream) return sendStream(visit, call, settings.client.stream(request, options));
  const result = await settings.client.chat(request, options);
  await visit.answered(result, charactersOf(result));
  visit.sendJson(call.json(result));
}
