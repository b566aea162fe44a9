import { createClient } from '@hermes/providers-all';
import { expect, test } from 'vitest';
import { cannedFetch } from './support/canned-fetch.js';
import { readSharedLines } from './support/shared-data.js';

const recordings = readSharedLines('recordings/operations.jsonl').filter(
  ({ operation }) => operation !== 'countTokens',
);
const FILE = new Uint8Array([1, 2, 3]);
const withoutNulls = (json) => JSON.parse(JSON.stringify(json, (_, value) => value ?? undefined));

test.skipIf(!recordings.length).each(recordings)('$operation at $provider: $id', async (recording) => {
  const { provider, model, operation, path, call, request, expect: expected } = recording;
  const sent = [];
  const fetch = (url, init) => {
    sent.push({ url, body: init.body });
    return cannedFetch(recording)();
  };
  const client = createClient({ provider, apiKey: 'test-key', env: { VERTEX_PROJECT_ID: 'redacted-project' }, fetch });
  const files = operation === 'transcribe' ? { file: FILE } : path.endsWith('/edits') ? { images: [FILE] } : {};
  const outcome = await client[operation]({ model, ...call, ...files }).catch((error) => error);

  expect(sent.map(({ url }) => decodeURIComponent(new URL(url).pathname))).toEqual([path]);
  if (expected.error)
    return expect(outcome).toMatchObject({ message: expected.error.message, kind: expected.error.kind });
  const { responseId, responseModel, images, usage, ...fields } = expected;
  expect(outcome).toMatchObject({ ...fields, provider, model });
  expect([outcome.usage, outcome.response.id, outcome.response.model]).toEqual([usage, responseId, responseModel]);
  if (images)
    expect(outcome.images).toEqual(
      images.map(({ mediaType, base64 }) => ({ mediaType, bytes: new Uint8Array(Buffer.from(base64, 'base64')) })),
    );
  // Some recordings were made with settings that `call` leaves out.
  const settings = /"(END|START|clustering|normalize)"|imension\w*":\d/;
  if (request && !settings.test(JSON.stringify(request)))
    expect(JSON.parse(sent[0].body)).toMatchObject(withoutNulls(request));
});
