import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import fal from '../src/index.js';

const URL = 'data:image/jpeg;base64,/9j/AAAA';

test("a request is followed under its application's id", async () => {
  const replies = [{ request_id: 'r' }, { status: 'COMPLETED' }, { images: [{ url: URL }] }];
  const { client, requests } = mockedClient(fal, () => replies.shift());
  const { images } = await client.image({ model: 'fal-ai/flux/dev', prompt: 'a' });
  expect(images).toEqual([{ mediaType: 'image/jpeg', bytes: Uint8Array.of(255, 216, 255, 0, 0, 0) }]);
  expect(requests.map(({ url, headers }) => `${headers.get('authorization')} ${url}`)).toEqual([
    'Key test-key https://queue.fal.run/fal-ai/flux/dev',
    'Key test-key https://queue.fal.run/fal-ai/flux/requests/r/status',
    'Key test-key https://queue.fal.run/fal-ai/flux/requests/r',
  ]);
});

test('the black image that stands for a blocked one is not given as a result', async () => {
  const { client } = mockedClient(fal, () => ({ images: [{ url: URL }], has_nsfw_concepts: [true] }));
  await expect(client.image({ model: 'a/b', prompt: 'a' })).rejects.toMatchObject({ kind: 'content_filter' });
});
