import type { Visit } from '../visit.js';

/** Answers a request for the number of tokens in a request, in any dialect. It counts against the rate, not the budget. */
export async function count(visit: Visit): Promise<void> {
  const { dialect, exchange, settings } = visit;
  const { request, options } = dialect.read(exchange, await visit.json());
  await visit.admit(request.model);
  const { inputTokens } = await settings.client.countTokens(request, { ...options, signal: exchange.signal });
  visit.sendJson(dialect.count(inputTokens));
}
