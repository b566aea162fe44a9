import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

const vectors = readSharedLines('providers/requests.jsonl');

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
    expect(body).toStrictEqual(vector.expect.body);
    expect(request).toStrictEqual(vector.request);
  });
});
