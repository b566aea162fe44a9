import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import elevenlabs from '../src/index.js';

test('a spent quota is a matter of billing, in its own words', async () => {
  const detail = { status: 'quota_exceeded', message: 'This request exceeds your quota.' };
  const { client } = mockedClient(elevenlabs, () => Response.json({ detail }, { status: 401 }));
  await expect(client.speech({ model: 'm', input: 'a' })).rejects.toMatchObject({
    kind: 'billing',
    message: detail.message,
  });
});

test('a request not to log goes in the query, where it is read', async () => {
  const { client, requests } = mockedClient(elevenlabs, () => new Response(Uint8Array.of(1)));
  await client.speech({ model: 'm', input: 'a', voice: 'v', extra_body: { enable_logging: false } });
  expect(requests[0].url).toBe(
    'https://api.elevenlabs.io/v1/text-to-speech/v?output_format=mp3_44100_128&enable_logging=false',
  );
});
