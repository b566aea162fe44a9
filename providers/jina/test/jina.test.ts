import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import jina from '../src/index.js';

test.each([
  ['jina-embeddings-v4', 'retrieval.query'],
  ['jina-code-embeddings-1.5b', 'nl2code.query'],
  ['jina-embeddings-v2-base-en', undefined],
])('a query to %s has the task %s', async (model, task) => {
  const { client, requests } = mockedClient(jina, () => ({ data: [{ index: 0, embedding: [1] }] }));
  const { adjustments } = await client.embed({ model, input: 'a', input_type: 'query' });
  expect([(await requests[0].json()).task, adjustments.length]).toEqual([task, task ? 0 : 1]);
});
