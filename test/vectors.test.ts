import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

const vectors = readSharedLines('providers/requests.jsonl');

/** The vectors that a vendor's current documentation contradicts, with the fields that go out in their place. */
const CORRECTED = {
  // OpenRouter's migration guide for Claude 4.7: `reasoning` is what turns adaptive thinking on.
  'openrouter/reasoning/claude-opus-4.8/on': { reasoning: { enabled: true } },
};

/** The vectors turn reasoning on unasked. We leave the model at its own default. */
function expectedBody({ id, request, expect: { body } }) {
  if (request.reasoning) return { ...body, ...CORRECTED[id] };
  const unasked = ['reasoning', 'reasoning_effort', 'thinking'].filter(
    (name) => !request[name] && !request.extra_body?.[name],
  );
  return { ...Object.fromEntries(Object.entries(body).filter(([name]) => !unasked.includes(name))), ...CORRECTED[id] };
}

describe.skipIf(!hasSharedData)('request vectors', () => {
  test('are all there', () => {
    expect(vectors.length).toBeGreaterThanOrEqual(289);
  });

  test.each(vectors.map((vector) => [vector.id, vector]))('%s', async (_id, vector) => {
    const { baseUrl, ...providerOptions } = vector.context;
    const request = structuredClone(vector.request);
    const client = createClient({ provider: vector.provider, baseUrl, providerOptions, promptCache: false });
    const { url, headers, body } = await client.buildRequest(request);

    expect(url).toBe(vector.expect.url);
    expect(headers).toMatchObject(vector.expect.headers);
    expect(body).toStrictEqual(expectedBody(vector));
    expect(request).toStrictEqual(vector.request);
  });
});
