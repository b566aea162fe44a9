import { toBase64 } from '@hermes/provider-core/operations';
import { Refusal } from '@hermes/provider-dialects';
import { sizeOfInput } from '../limits/meter.js';
import type { Visit } from '../visit.js';
import { perform } from './operation.js';

/** How Cohere's and NVIDIA's clients name the two sides of a search. */
const INPUT_TYPES = new Map<unknown, string>([
  ['search_query', 'query'],
  ['search_document', 'document'],
  ['passage', 'document'],
]);

/** Answers an embeddings request. OpenAI's SDKs ask for `base64`, which holds 32-bit floats. */
export async function embeddings(visit: Visit): Promise<void> {
  const { encoding_format, ...body } = await visit.json();
  const format = encoding_format ?? 'float';
  if (format !== 'float' && format !== 'base64')
    throw new Refusal(400, 'invalid_value', 'encoding_format must be float or base64.', 'encoding_format');
  const input: unknown[] = Array.isArray(body.input) ? body.input : [body.input];
  if (input.length === 0 || !input.every((item) => typeof item === 'string')) {
    const message = 'input must be a string or a list of strings. Token ids belong to one model, so send the text.';
    throw new Refusal(400, 'invalid_value', message, 'input');
  }

  const fields = { ...body, input_type: INPUT_TYPES.get(body.input_type) ?? body.input_type };
  const result = await perform(visit, fields, sizeOfInput(visit.bodyBytes), visit.settings.client.embed);
  const tokens = result.usage.inputTokens ?? 0;
  const data = result.embeddings.map((vector, index) => ({
    object: 'embedding',
    index,
    embedding: format === 'float' ? vector : toBase64(new Uint8Array(new Float32Array(vector).buffer)),
  }));
  const usage = { prompt_tokens: tokens, total_tokens: tokens };
  visit.sendJson(JSON.stringify({ object: 'list', data, ...result.about, usage }));
}
