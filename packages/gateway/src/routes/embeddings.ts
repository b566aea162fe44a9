import { answeredBy, modelOf, Refusal } from '@hermes/provider-dialects';
import { encodeBase64 } from 'hono/utils/encode';
import { sizeOfInput } from '../limits/meter.js';
import type { Visit } from '../visit.js';

/** Answers an embeddings request. OpenAI's SDKs ask for `base64`, which holds 32-bit floats. */
export async function embeddings(visit: Visit): Promise<void> {
  const body = await visit.json();
  const format = body.encoding_format ?? 'float';
  if (format !== 'float' && format !== 'base64')
    throw new Refusal(400, 'invalid_value', 'encoding_format must be float or base64.', 'encoding_format');
  const input: unknown[] = Array.isArray(body.input) ? body.input : [body.input];
  if (input.length === 0 || !input.every((item) => typeof item === 'string')) {
    const message = 'input must be a string or a list of strings. Token ids belong to one model, so send the text.';
    throw new Refusal(400, 'invalid_value', message, 'input');
  }

  const dimensions = (body.dimensions ?? undefined) as number | undefined;
  const model = modelOf(body) as string;
  await visit.admit(model, () => sizeOfInput(visit.bodyBytes));
  const result = await visit.settings.client.embed({ model, input, dimensions }, { signal: visit.exchange.signal });
  await visit.answered(result);
  const tokens = result.usage.inputTokens ?? 0;
  const reply = {
    object: 'list',
    data: result.embeddings.map((vector, index) => ({
      object: 'embedding',
      index,
      embedding: format === 'float' ? vector : encodeBase64(Float32Array.from(vector).buffer),
    })),
    model: answeredBy(result),
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  };
  visit.sendJson(JSON.stringify(reply));
}
