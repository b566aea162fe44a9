// What the routes for operations other than chat share.
import type { OperationOptions, OperationResult } from '@hermes/provider-client';
import { type Adjustment, type JsonObject, ProviderError } from '@hermes/provider-core';
import { answeredBy, guard, modelOf, Refusal } from '@hermes/provider-dialects';
import { BYTES_PER_TOKEN, type Size } from '../limits/meter.js';
import type { Visit } from '../visit.js';

/** Fields of OpenAI's forms that hold numbers. */
const NUMBERS = /^(n|temperature|seed|output_compression|partial_images)$/;

/** A multipart body as an object. A name that ends in `[]`, or that is repeated, holds a list. */
export async function readForm(visit: Visit): Promise<JsonObject> {
  const headers = { 'content-type': visit.exchange.header('content-type') ?? '' };
  const bytes = await visit.bytes();
  const form = await new Response(bytes, { headers }).formData().catch(() => {
    throw new Refusal(400, 'invalid_value', 'The request body must be multipart/form-data.');
  });
  const fields = new Map<string, unknown>();
  for (const [written, given] of form) {
    const name = written.replace(/\[\]$/, '');
    const value = NUMBERS.test(name) ? Number(given) : given;
    const earlier = fields.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else fields.set(name, earlier !== undefined ? [earlier, value] : name === written ? value : [value]);
  }
  return Object.fromEntries(fields);
}

/** A result, with the two fields that the gateway adds to a reply of its own. */
export type Performed<Result> = Result & { about: { model: string; adjustments?: Adjustment[] } };

/** Holds a call to its key's models, rate and budgets, makes it and charges for it. The client checks the fields. */
export async function perform<Request, Result extends OperationResult>(
  visit: Visit,
  { extra_body, ...fields }: JsonObject,
  size: Size,
  call: (request: Request, options: OperationOptions) => Promise<Result>,
): Promise<Performed<Result>> {
  const dropped: Adjustment[] = [];
  guard(fields, dropped);
  // It would beat the operator's settings, and could name another model or more images.
  if (extra_body != null)
    dropped.push({ path: 'extra_body', action: 'dropped', reason: 'give its fields at the top level', by: 'gateway' });
  const model = modelOf(fields);
  const outputTokens = size.outputTokens ?? 0;
  const cap = await visit.admit(model, () => size);
  if (cap !== undefined && cap < outputTokens) {
    // Unlike a chat reply, this output cannot be cut short to fit.
    visit.use = undefined;
    throw new Refusal(429, 'insufficient_quota', 'This key has too little left of its daily budget for this request.');
  }

  const characters = outputTokens * BYTES_PER_TOKEN;
  const result = await call({ ...fields, model } as Request, { signal: visit.exchange.signal }).catch(
    async (error: unknown) => {
      if (!(error instanceof ProviderError) || error.mayBeBilled)
        visit.use = { usage: {}, characters: characters || 1 };
      else if (error.usage)
        await visit.answered({ provider: error.provider ?? '', model: model ?? '', usage: error.usage });
      throw error;
    },
  );
  await visit.answered(result, characters);
  const adjustments = [...dropped, ...result.adjustments];
  return { ...result, about: { model: answeredBy(result), adjustments: adjustments.length ? adjustments : undefined } };
}

export function sendFile({ exchange, headers }: Visit, mediaType: string, body: string | Uint8Array): void {
  headers['content-type'] = mediaType;
  exchange.send(200, headers, body);
}
