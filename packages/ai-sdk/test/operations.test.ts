import { createHermes } from '@hermes/provider-ai-sdk';
import { expect, test } from 'vitest';
import { serve } from '../../../test/support/serve.js';

const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);

test('reranks, draws, speaks and transcribes', async () => {
  const server = await serve([], { image: PNG, transcript: 'Hi' });
  const hermes = createHermes({ provider: 'any', baseUrl: server.url });
  const documents = { type: 'object', values: [{ a: 'sun' }, { a: 'rain' }] };
  const { ranking } = await hermes.rerankingModel('m').doRerank({ query: 'rain', documents, topN: 1 });
  expect(ranking).toEqual([{ index: 1, relevanceScore: 1 }]);

  const providerOptions = { hermes: { quality: 'low' } };
  const drawn = await hermes.imageModel('m').doGenerate({ prompt: 'a', n: 2, aspectRatio: '1:1', providerOptions });
  expect(drawn).toMatchObject({ images: [PNG, PNG], warnings: [{ type: 'unsupported', feature: 'aspect_ratio' }] });
  expect(server.requests.at(-1).body).toEqual({ model: 'm', prompt: 'a', n: 2, quality: 'low' });

  const { audio } = await hermes.speechModel('m').doGenerate({ text: 'Hi', voice: 'v' });
  expect(await hermes.transcriptionModel('whisper').doGenerate({ audio, mediaType: 'audio/wav' })).toMatchObject({
    text: 'Hi',
    segments: [{ text: 'Hi', startSecond: 0, endSecond: 1 }],
    durationInSeconds: 1,
  });
});
