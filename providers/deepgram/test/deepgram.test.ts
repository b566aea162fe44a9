import { expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import deepgram from '../src/index.js';

test('the language is detected unless it is given, and extra fields go in the query', async () => {
  const utterances = [{ transcript: 'Hi', start: 0, end: 1 }];
  const results = { channels: [{ alternatives: [{ transcript: 'Hi' }] }], utterances };
  const { client, requests } = mockedClient(deepgram, () => ({ results }));
  const extra_body = { keyterm: ['a', 'b&c'], utterances: true };
  const { segments } = await client.transcribe({ model: 'nova-3', file: Uint8Array.of(1), extra_body });
  expect(segments).toEqual([{ text: 'Hi', start: 0, end: 1 }]);
  expect(requests[0].url).toBe(
    'https://api.deepgram.com/v1/listen?model=nova-3&detect_language=true&smart_format=true&utterances=true&keyterm=a&keyterm=b%26c',
  );
});
