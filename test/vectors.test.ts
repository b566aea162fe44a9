import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

const vectors = readSharedLines('providers/requests.jsonl');

/** The vectors that a vendor's current documentation contradicts, with the fields that go out in their place. */
const CORRECTED = {
  // OpenRouter's migration guide for Claude 4.7: `reasoning` is what turns adaptive thinking on.
  'openrouter/reasoning/claude-opus-4.8/on': { reasoning: { enabled: true } },
};

/**
 * These vectors take null, an empty string or other types away from an argument. Moonshot's validator takes a branch for
 * each (docs/walle.md in MoonshotAI/walle), so the vector's form of the argument need only be the first branch.
 */
const NARROWED =
  /\/schema-(by-model|infer-(string|containers)|type-list|nullable|anyof-(one-left|object)|keyword-named-properties|prefix-items)\//;

function firstBranches(body) {
  const narrow = (_key, node) => {
    if (!node?.anyOf) return node;
    const { anyOf, ...rest } = node;
    return { ...rest, ...anyOf.find(({ type }) => type !== 'null') };
  };
  return JSON.parse(JSON.stringify(body), narrow);
}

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
    expect(NARROWED.test(vector.id) ? firstBranches(body) : body).toStrictEqual(expectedBody(vector));
    expect(request).toStrictEqual(vector.request);
  });
});
