import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import voyage from '../src/index.js';

test('quantized vectors are asked for as numbers, since base64 would be misread', async () => {
  const { client, requests } = mockedClient(voyage, () => ({ data: [{ index: 0, embedding: [-3, 7] }] }));
  const { embeddings } = await client.embed({ model: 'voyage-4', input: 'a', extra_body: { output_dtype: 'int8' } });
  expect([embeddings, requests[0].url]).toEqual([[[-3, 7]], 'https://api.voyageai.com/v1/embeddings']);
  expect(await requests[0].json()).toEqual({
    model: 'voyage-4',
    input: ['a'],
    truncation: false,
    output_dtype: 'int8',
  });
});
