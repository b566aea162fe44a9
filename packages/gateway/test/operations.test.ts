import OpenAI, { toFile } from 'openai';
import { expect, test } from 'vitest';
import { as, setUp, TOKEN } from './setup.js';

const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);
const operations = { rerank: true, image: true, speech: true, transcribe: true };

async function start(serve = {}, server = {}) {
  const parts = await setUp([], {}, serve, { image: PNG, transcript: 'Hi there', ...server });
  parts.registry.register({ name: 'media', baseUrl: parts.upstream.url, envVars: ['UP_KEY'], operations });
  return { ...parts, sdk: new OpenAI({ baseURL: parts.gateway.url, apiKey: TOKEN }) };
}

test("OpenAI's SDK makes and edits images, speaks and transcribes", async () => {
  const { sdk, upstream } = await start();
  const model = 'media:whisper';
  const made = await sdk.images.generate({ model, prompt: 'Otter', n: 2, quality: 'low' });
  expect(made.data).toEqual(Array(2).fill({ b64_json: Buffer.from(PNG).toString('base64') }));
  const image = await toFile(PNG, 'a.png');
  expect(
    (await sdk.images.edit({ model, prompt: 'Otter', image: [image, image], mask: image, n: 1 })).data,
  ).toHaveLength(1);
  const spoken = await sdk.audio.speech.create({ model, input: 'Hi', voice: 'coral' });
  expect(spoken.headers.get('content-type')).toBe('audio/wav');
  const file = await toFile(await spoken.arrayBuffer(), 'a.wav');
  const transcribe = (fields) => sdk.audio.transcriptions.create({ model, file, ...fields });
  expect(await transcribe({ response_format: 'text' })).toBe('Hi there');
  expect(await transcribe({ response_format: 'verbose_json', timestamp_granularities: ['segment'] })).toMatchObject({
    duration: 1,
    segments: [{ id: 0, text: 'Hi there' }],
  });
  expect(upstream.requests.map(({ body }) => body)).toMatchObject([
    { model: 'whisper', n: 2, quality: 'low' },
    { 'image[]': [{ name: 'a.png' }, { size: 8 }], mask: { type: 'image/png' }, n: '1' },
    { voice: 'coral' },
    { file: { size: 4844 } },
    { 'timestamp_granularities[]': ['segment'] },
  ]);
});

test("reranks in Cohere's format", async () => {
  const { post } = await start();
  const body = {
    model: 'media:m',
    query: 'rain',
    documents: ['sun', { text: 'rain' }],
    top_n: 1,
    return_documents: true,
  };
  const { results } = await (await post('/rerank', body)).json();
  expect(results).toEqual([{ index: 1, relevance_score: 1, document: { text: 'rain' } }]);
});

test.each([
  ['/rerank', { query: 'a', documents: ['a'] }],
  ['/images/generations', { prompt: 'a' }],
  ['/audio/speech', { input: 'a' }],
])("%s keeps to a key's token, models and rate", async (path, fields) => {
  const keys = { team: { token: 'team-token-0123456789', models: ['media:a'], requests_per_minute: 1 } };
  const { post, upstream } = await start({ keys });
  const status = async (model, token = keys.team.token) =>
    (await post(path, { model, ...fields, Model: 'b', extra_body: { model: 'b' } }, as(token))).status;
  expect([
    await status('media:a', 'no'),
    await status('media:b'),
    await status('media:a'),
    await status('media:a'),
  ]).toEqual([401, 403, 200, 429]);
  expect(upstream.requests).toHaveLength(1);
  expect(upstream.requests[0].rawBody).not.toContain('"b"');
});

test('images count against a budget in dollars, each at the price of a request', async () => {
  const keys = { team: { token: 'team-token-0123456789', usd_per_day: 0.2 } };
  const { post } = await start({ keys, prices: { 'media:*': { input: 0, output: 0, perRequest: 0.04 } } });
  const draw = async (n) =>
    (await post('/images/generations', { model: 'media:m', prompt: 'a', n }, as(keys.team.token))).status;
  expect([await draw(6), await draw(3), await draw(3)]).toEqual([429, 200, 429]);
});

test('an SDK does not repeat a generation that may have been billed', async () => {
  const { sdk, upstream } = await start({}, { intercept: () => ({ status: 500 }) });
  await expect(sdk.images.generate({ model: 'media:m', prompt: 'a' })).rejects.toThrow();
  expect(upstream.requests).toHaveLength(1);
});

test.each([
  ['/audio/transcriptions', { model: 'media:m' }],
  ['/images/edits', { model: 'media:m', prompt: 'a', images: [{ image_url: 'https://example.com/a.png' }] }],
  ['/images/generations', { model: 'media:m', prompt: 'a', stream: true }],
  ['/audio/speech', { model: 'media:m' }],
])('%s refuses %j', async (path, body) => {
  const { post, upstream } = await start();
  expect(
    (await post(path, body, { headers: { ...as(TOKEN).headers, 'content-type': 'application/json' } })).status,
  ).toBe(400);
  expect(upstream.requests).toEqual([]);
});
