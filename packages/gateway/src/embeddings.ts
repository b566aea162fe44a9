import type { Client } from '@hermes/provider-client';
import type { JsonObject } from '@hermes/provider-core';
import { answeredBy, modelOf, Refusal } from '@hermes/provider-dialects';
import { encodeBase64 } from 'hono/utils/encode';

/** Answers an embeddings request. OpenAI's SDKs ask for `base64`, which holds 32-bit floats. */
export async function embed(client: Client, body: JsonObject, signal: AbortSignal): Promise<JsonObject> {
  const format = body.encoding_format ?? 'float';
  if (format !== 'float' && format !== 'base64')
    throw new Refusal(400, 'invalid_value', 'encoding_format must be float or base64.', 'encoding_format');
  const input: unknown[] = Array.isArray(body.input) ? body.input : [body.input];
  if (input.length === 0 || !input.every((item) => typeof item === 'string')) {
    const message = 'input must be a string or a list of strings. Token ids belong to one model, so send the text.';
    throw new Refusal(400, 'invalid_value', message, 'input');
  }

  const dimensions = (body.dimensions ?? undefined) as number | undefined;
  const result = await client.embed({ model: modelOf(body) as string, input, dimensions }, { signal });
  const tokens = result.usage.inputTokens ?? 0;
  return {
    object: 'list',
    data: result.embeddings.map((vector, index) => ({
      object: 'embedding',
      index,
      embedding: format === 'float' ? vector : encodeBase64(Float32Array.from(vector).buffer),
    })),
    model: answeredBy(result),
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  };
}
