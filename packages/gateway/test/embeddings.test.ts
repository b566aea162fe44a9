import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test.each(['chat:e', 'gemini:e'])('%s gives the same vectors as floats and as base64', async (model) => {
  const { post } = await setUp();
  const request = { model, input: ['a', 'b'], dimensions: 3 };
  const floats = await (await post('/embeddings', request)).json();
  const packed = await (await post('/embeddings', { ...request, encoding_format: 'base64' })).json();
  expect(floats).toMatchObject({ object: 'list', model, data: [{ index: 0 }, { index: 1, embedding: { length: 3 } }] });
  const unpack = ({ embedding }) => [...new Float32Array(Uint8Array.from(Buffer.from(embedding, 'base64')).buffer)];
  expect(packed.data.map(unpack)).toEqual(floats.data.map(({ embedding }) => embedding));
});

test.each([{ input: [[1, 2]] }, { input: [] }, {}, { input: 'a', encoding_format: 'hex' }])(
  '%j is refused',
  async (fields) => {
    const { post, upstream } = await setUp();
    expect((await post('/embeddings', { model: 'chat:e', ...fields })).status).toBe(400);
    expect(upstream.requests).toEqual([]);
  },
);
