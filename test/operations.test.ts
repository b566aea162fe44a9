import dns from 'node:dns';
import { Socket } from 'node:net';
import { createClient } from '@hermes/providers-all';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkAddresses, publicLookup } from '../packages/client/src/operations/media/public-host.js';
import { serve } from './support/serve.js';

const KEY = 'test-key-0123456789';
const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 1, 2, 3);
const MP3 = Uint8Array.of(0x49, 0x44, 0x33, 4, 0, 0, 0, 0);
const PNG_URL = `data:image/png;base64,${Buffer.from(PNG).toString('base64')}`;

async function setUp(id, serverOptions = {}, options = {}) {
  const server = await serve([], { image: PNG, transcript: 'Hi there', ...serverOptions });
  const [, provider, model] = /^([^:]+):(.*)$/.exec(id);
  const env = { AWS_REGION: 'us-west-2' };
  const client = createClient({ provider, model, baseUrl: server.url, apiKey: KEY, env, ...options });
  const sent = () => ({ ...server.requests[0], url: decodeURIComponent(server.requests[0].url) });
  return { client, server, sent };
}

test.each([
  ['openai:text-embedding-3-small', '/v1/embeddings', { dimensions: 4, encoding_format: 'base64' }],
  ['nvidia:nvidia/nv-embedqa-e5-v5', '/v1/embeddings', { input_type: 'passage' }],
  ['mistral:codestral-embed', '/v1/embeddings', { output_dimension: 4 }],
  ['voyage:voyage-4', '/v1/embeddings', { output_dimension: 4, input_type: 'document', truncation: false }],
  ['jina:jina-embeddings-v3', '/v1/embeddings', { task: 'retrieval.passage', embedding_type: 'base64' }],
  ['cohere:embed-v4.0', '/v2/embed', { input_type: 'search_document', output_dimension: 4 }],
  ['ollama:nomic', '/api/embed', { truncate: false, dimensions: 4 }],
  ['gemini:gemini-embedding-001', ':batchEmbedContents', { requests: [{ taskType: 'RETRIEVAL_DOCUMENT', x: 1 }, {}] }],
  ['vertex:text-embedding-005', '/text-embedding-005:predict', { parameters: { autoTruncate: false } }],
  [
    'vertex:gemini-embedding-2',
    ':embedContent',
    { embedContentConfig: { outputDimensionality: 4, autoTruncate: false } },
  ],
  ['bedrock:cohere.embed-v4:0', '/invoke', { truncate: 'NONE' }],
  ['bedrock:amazon.titan-embed-text-v2:0', '/invoke', { dimensions: 4 }],
  ['bedrock:amazon.nova-2-multimodal-embeddings-v1:0', '/invoke', { taskType: 'SINGLE_EMBEDDING' }],
])('%s embeds', async (id, path, body) => {
  const { client, sent } = await setUp(id);
  const request = { input: ['a', 'b'], dimensions: 4, input_type: 'document', extra_body: { x: 1 } };
  expect((await client.embed(request)).embeddings.map((vector) => vector.length)).toEqual([4, 4]);
  expect(sent()).toMatchObject({
    path: expect.stringContaining(path),
    body,
    rawBody: expect.stringContaining('"x":1'),
  });
});

test.each([
  ['cohere:rerank-v3.5', '/v2/rerank', { top_n: 1 }],
  ['voyage:rerank-2.5', '/v1/rerank', { top_k: 1 }],
  ['jina:jina-reranker-v3', '/v1/rerank', { top_n: 1, return_documents: false }],
  ['together:m', '/v1/rerank', { top_n: 1 }],
  ['vllm:m', '/v1/rerank', { top_n: 1 }],
  ['llamacpp:m', '/v1/rerank', { top_n: 1 }],
  ['bedrock:cohere.rerank-v3-5:0', '/v1/rerank', { queries: [{ textQuery: { text: 'rain' } }] }],
])('%s reranks', async (id, path, body) => {
  const { client, sent } = await setUp(id);
  const { results } = await client.rerank({ query: 'rain', documents: ['sun', 'rain'], top_n: 1 });
  expect(results).toEqual([{ index: 1, score: 1 }]);
  expect(sent()).toMatchObject({ path, body });
});

test.each([
  ['openai:gpt-image-2', '/v1/images/generations', { size: '1600x900', n: 2 }, { image: expect.any(File) }],
  ['custom:flux', '/v1/images/generations', { size: '1600x900' }, { image: expect.any(File) }],
  ['together:flux', '/v1/images/generations', { width: 1600, response_format: 'base64' }, { image_url: PNG_URL }],
  ['xai:grok-imagine-image', '/v1/images/generations', { aspect_ratio: '16:9' }, { image: { url: PNG_URL } }],
  [
    'fal:fal-ai/flux/dev',
    '/v1/fal-ai/flux/dev',
    { image_size: { width: 1600 }, num_images: 2 },
    { image_url: PNG_URL },
  ],
  ['fal:fal-ai/nano-banana/edit', '/v1/fal-ai/nano-banana/edit', { aspect_ratio: '16:9' }, { image_urls: [PNG_URL] }],
  ['replicate:a/flux-kontext', '/v1/models/a/flux-kontext/predictions', {}, { input: { input_image: PNG_URL } }],
  [
    'replicate:a/b:123',
    '/v1/predictions',
    { version: '123', input: { num_outputs: 2 } },
    { input: { image: PNG_URL } },
  ],
  [
    'gemini:gemini-3-pro-image',
    '/v1/models/gemini-3-pro-image:generateContent',
    { generationConfig: { imageConfig: { aspectRatio: '16:9' } } },
    { contents: [{ parts: [{ text: 'Otter' }, { inlineData: { mimeType: 'image/png' } }] }] },
  ],
])('%s makes and edits images', async (id, path, body, edit) => {
  const [maker, editor] = await Promise.all([setUp(id), setUp(id)]);
  const [made, edited] = await Promise.all([
    maker.client.image({ prompt: 'Otter', n: 2, size: '1600x900' }),
    editor.client.image({ prompt: 'Otter', images: [new Blob([PNG])] }),
  ]);
  expect([...made.images, ...edited.images]).toMatchObject(Array(3).fill({ mediaType: 'image/png', bytes: PNG }));
  expect(maker.sent()).toMatchObject({ path, body });
  expect(editor.sent().body).toMatchObject(edit);
});

test.each([
  ['openai:tts-1', '/v1/audio/speech', { voice: 'v', response_format: 'wav' }, { authorization: `Bearer ${KEY}` }],
  ['groq:orpheus', '/v1/audio/speech', { input: 'Hi' }, {}],
  ['elevenlabs:eleven_v3', '/v1/text-to-speech/v?output_format=wav_24000', { text: 'Hi' }, { 'xi-api-key': KEY }],
  [
    'deepgram:aura-2',
    '/v1/speak?model=aura-2-v-en&encoding=linear16&container=wav',
    {},
    { authorization: `Token ${KEY}` },
  ],
  ['gemini:tts', '/v1/models/tts:generateContent', {}, { 'x-goog-api-key': KEY }],
])('%s speaks', async (id, url, body, headers) => {
  const { client, sent } = await setUp(id);
  const { audio } = await client.speech({ input: 'Hi', voice: 'v', response_format: 'wav' });
  expect([audio.mediaType, audio.bytes.length]).toEqual(['audio/wav', 4844]);
  expect(sent()).toMatchObject({ url, body, headers });
});

test("Gemini's bare samples come as a WAV file", async () => {
  const { client } = await setUp('gemini:tts', { audio: Uint8Array.of(1, 2, 3, 4) });
  const wav = Buffer.from((await client.speech({ input: 'Hi' })).audio.bytes);
  expect([wav.toString('latin1', 8, 16), wav.readUInt32LE(24), wav.readUInt32LE(40), wav.length]).toEqual([
    'WAVEfmt ',
    24_000,
    4,
    48,
  ]);
});

test.each([
  ['openai:whisper-1', '/v1/audio/transcriptions', { language: 'de', response_format: 'verbose_json' }],
  ['groq:whisper-large-v3', '/v1/audio/transcriptions', { language: 'de' }],
  ['mistral:voxtral-mini-latest', '/v1/audio/transcriptions', { language: 'de' }],
  ['elevenlabs:scribe_v2', '/v1/speech-to-text', { language_code: 'de', model_id: 'scribe_v2' }],
  ['deepgram:nova-3', '/v1/listen?model=nova-3&language=de&smart_format=true', {}],
])('%s transcribes', async (id, url, body) => {
  const { client, sent } = await setUp(id);
  expect((await client.transcribe({ file: MP3, language: 'de' })).text).toBe('Hi there');
  expect(sent()).toMatchObject({ url, body });
  // Vendors go by the file's name, or by the content type where the file is the whole body.
  expect(sent().body.file?.name ?? sent().headers['content-type']).toMatch(/^audio(\.mp3|\/mpeg)$/);
});

test('subtitles are made from the timings of a vendor that has only JSON', async () => {
  const words = ['Hi', 'there.', 'Bye'].map((text, i) => ({ text, start: i, end: i + 0.5, type: 'word' }));
  const { client } = await setUp('elevenlabs:m', { intercept: () => ({ body: { text: 'Hi there. Bye', words } }) });
  expect(await client.transcribe({ file: MP3, response_format: 'srt' })).toMatchObject({
    text: '1\n00:00:00,000 --> 00:00:01,500\nHi there.\n\n2\n00:00:02,000 --> 00:00:02,500\nBye\n',
    adjustments: [],
  });
});

test('a transcript may be plain text', async () => {
  const { client } = await setUp('openai:whisper-1', { transcript: '[Music] Hi' });
  expect((await client.transcribe({ file: MP3, response_format: 'text' })).text).toBe('[Music] Hi');
});

test.each([
  ['anthropic:m', 'embed', { input: 'a' }],
  ['groq:m', 'embed', { input: 'a' }],
  ['kimi:m', 'image', { prompt: 'a' }],
  ['openai:m', 'rerank', { query: 'a', documents: ['a'] }],
  ['voyage:m', 'chat', { messages: [{ role: 'user', content: 'a' }] }],
])('%s says that it lacks %s before any call', async (id, operation, request) => {
  const { client, server } = await setUp(id);
  const message = expect.stringContaining(`does not serve ${operation}`);
  await expect(client[operation](request)).rejects.toMatchObject({ kind: 'config', message });
  expect(server.requests).toEqual([]);
});

test.each([
  ['openai:m', 'transcribe', { file: 'a.mp3' }, 'file must be a Blob or bytes'],
  ['openai:m', 'transcribe', { file: new Uint8Array(0) }, 'file is empty'],
  ['groq:m', 'transcribe', { file: { size: 2 ** 30, arrayBuffer() {} } }, 'limit of 256 MiB'],
  ['replicate:a/b', 'image', { prompt: 'a', images: [new Uint8Array(10_000_001)] }, 'limit of 10000000'],
  ['fal:fal-ai/../keys', 'image', { prompt: 'a' }, 'model cannot be part of a URL'],
  ['openai:m', 'speech', { input: ' ' }, 'input must be'],
  ['openai:m', 'embed', { input: ['a', 1] }, 'input[1] must be a string'],
])('%s refuses a bad %s request unsent', async (id, operation, request, words) => {
  const { client, server } = await setUp(id);
  await expect(client[operation](request)).rejects.toThrow(words);
  expect(server.requests).toEqual([]);
});

describe('a paid generation', () => {
  const once = (reply) => {
    const replies = [reply];
    return { intercept: () => replies.shift() };
  };

  test.each([
    { status: 500 },
    { status: 504 },
    { fault: 'reset', at: 'request' },
    { fault: 'truncate', body: { data: [] } },
    { fault: 'html' },
    { body: { error: { message: 'Overloaded' } } },
  ])('is not repeated after %j, here or at a fallback', async (reply) => {
    const spare = await serve([]);
    const fallbacks = [{ model: 'custom:m', baseUrl: spare.url }];
    for (const [operation, request] of [
      ['image', { prompt: 'a' }],
      ['speech', { input: 'a' }],
    ]) {
      const { client, server } = await setUp('openai:m', once(reply), { fallbacks });
      await expect(client[operation](request)).rejects.toMatchObject({ retryable: false });
      expect([server.requests.length, spare.requests.length]).toEqual([1, 0]);
    }
  });

  test('is not repeated by the transport, which would take a quick reset for a stale connection', async () => {
    const replies = [undefined, { fault: 'reset', at: 'request' }];
    const { client, server } = await setUp('openai:m', { intercept: () => replies.shift() });
    await client.image({ prompt: 'a' });
    await expect(client.image({ prompt: 'a' })).rejects.toMatchObject({ kind: 'network', mayBeBilled: true });
    expect(server.requests).toHaveLength(2);
  });

  test.each([429, 503])('is repeated after a %i', async (status) => {
    const { client } = await setUp('openai:m', once({ status, headers: { 'retry-after': '0' } }));
    expect((await client.image({ prompt: 'a' })).images).toHaveLength(1);
  });

  test('goes to a fallback when no connection was made', async () => {
    const spare = await serve([]);
    const fallbacks = [{ model: 'custom:m', baseUrl: spare.url }];
    const { client, server } = await setUp('openai:m', {}, { fallbacks, maxRetries: 0 });
    await server.close();
    expect((await client.speech({ input: 'a' })).provider).toBe('custom');
  });

  test('keeps its first image when the second request fails', async () => {
    let requests = 0;
    const { client } = await setUp('gemini:m', { intercept: () => (requests++ ? { status: 500 } : undefined) });
    expect(await client.image({ prompt: 'a', n: 3 })).toMatchObject({ images: [{}], adjustments: [{ path: 'n' }] });
  });
});

describe('a polled job', () => {
  const running = { intercept: ({ method }) => (method === 'GET' ? { body: { status: 'processing' } } : undefined) };
  const calls = (server) => server.requests.map(({ method, path }) => `${method} ${path}`);

  test('ends with the signal, and is cancelled', async () => {
    const { client, server } = await setUp('replicate:a/b', running);
    const controller = new AbortController();
    const onProgress = ({ status }) => controller.abort(new Error(status));
    await expect(client.image({ prompt: 'a' }, { signal: controller.signal, onProgress })).rejects.toThrow(
      'processing',
    );
    await vi.waitFor(() => expect(calls(server).at(-1)).toBe('POST /v1/predictions/scripted-1/cancel'));
  });

  test('ends at the timeout, and is not started again', async () => {
    const { client, server } = await setUp('replicate:a/b', running);
    await expect(client.image({ prompt: 'a' }, { timeoutMs: 200 })).rejects.toMatchObject({ kind: 'timeout' });
    expect(calls(server).filter((call) => call.endsWith('/predictions')).length).toBeLessThan(2);
  });

  test('outlasts a failed poll', async () => {
    const failures = [{ status: 502 }];
    const { client, server } = await setUp('fal:a/b', {
      intercept: ({ method }) => (method === 'GET' ? failures.shift() : undefined),
    });
    expect((await client.image({ prompt: 'a' })).images[0].bytes).toEqual(PNG);
    expect(calls(server).filter((call) => call.startsWith('POST'))).toHaveLength(1);
  });

  test('that fails says why', async () => {
    const body = { status: 'failed', error: 'NSFW content detected' };
    const { client } = await setUp('replicate:a/b', {
      intercept: ({ method }) => (method === 'GET' ? { body } : undefined),
    });
    await expect(client.image({ prompt: 'a' })).rejects.toMatchObject({ kind: 'content_filter', message: body.error });
  });

  test('is not followed to another origin', async () => {
    const other = await serve([]);
    const body = { request_id: 'scripted-1', status_url: `${other.url}/s`, response_url: `${other.url}/r` };
    const { client } = await setUp('fal:a/b', {
      intercept: ({ method }) => (method === 'POST' ? { body } : undefined),
    });
    expect((await client.image({ prompt: 'a' })).images).toHaveLength(1);
    expect(other.requests).toEqual([]);
  });
});

describe("a result's URL", () => {
  const pointingAt = (url) => ({
    intercept: ({ method }) => (method === 'POST' ? { body: { data: [{ url }] } } : { redirect: url }),
  });

  test.each(['directly', 'after a redirect'])('gets no key or header at another origin, %s', async (way) => {
    const store = await serve([], { image: PNG });
    const url = `${store.origin}/scripted-image`;
    const intercept = ({ method, headers }) =>
      method === 'GET'
        ? { redirect: url }
        : { body: { data: [{ url: way === 'directly' ? url : `http://${headers.host}/a` }] } };
    const { client } = await setUp('openai:m', { intercept }, { headers: { 'x-team': 'secret-team' } });
    expect((await client.image({ prompt: 'a' })).images[0].bytes).toEqual(PNG);
    expect(JSON.stringify(store.requests[0].headers)).not.toMatch(/test-key|secret-team/);
  });

  test.each([
    [{ status: 404 }, 'HTTP 404'],
    [{ body: PNG, fault: 'stall', headers: { 'content-length': `${2 ** 30}` } }, 'limit of 128 MiB'],
  ])('is given as it is when its download fails', async (reply, reason) => {
    const store = await serve([], { intercept: () => reply });
    const url = `${store.origin}/a.webp`;
    const { images, adjustments } = await (await setUp('openai:m', pointingAt(url))).client.image({ prompt: 'a' });
    expect(images).toEqual([{ mediaType: 'image/webp', url }]);
    expect(adjustments[0].reason).toContain(reason);
  });

  test("from a hosted provider is not fetched from the user's own network", async () => {
    const local = await serve([]);
    const fetch = vi.fn(async () => Response.json({ data: [{ url: `${local.origin}/scripted-image` }] }));
    const { images } = await createClient({ provider: 'openai', apiKey: KEY, fetch }).image({
      model: 'm',
      prompt: 'a',
    });
    expect([images[0].bytes, fetch.mock.calls.length]).toEqual([undefined, 1]);
  });

  test('is not fetched from a public name that resolves to a private address', async () => {
    const local = await serve([]);
    const url = `http://cdn.example.com:${new URL(local.origin).port}/scripted-image`;
    // The name resolves as localhost does, through whichever lookup the connection was given.
    const { connect } = Socket.prototype;
    const renaming = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
      const [options] = args.flat();
      if (options.host === 'cdn.example.com') options.host = 'localhost';
      return connect.apply(this, args);
    });
    onTestFinished(() => renaming.mockRestore());
    const { client } = await setUp('openai:m', { intercept: () => ({ body: { data: [{ url }] } }) });
    const { images, adjustments } = await client.image({ prompt: 'a' });
    expect([images[0].url, images[0].bytes, local.requests.length]).toEqual([url, undefined, 0]);
    expect(adjustments[0].reason).toContain('not a public one');
  });

  test.each([
    [['203.0.113.7', '2001:db8::1'], true],
    [['198.18.0.9'], true],
    [['203.0.113.7', '10.1.2.3'], false],
    [['169.254.0.1'], false],
    [['100.100.1.1'], false],
    [['::ffff:192.168.0.1'], false],
    [['fd00::1'], false],
    [['::1'], false],
  ])('may come from a host at %j: %s', async (addresses, isAllowed) => {
    const found = addresses.map((address) => ({ address }));
    const stubs = [
      vi.spyOn(dns, 'lookup').mockImplementation((_host, _options, answer) => answer(null, found)),
      vi.spyOn(dns.promises, 'lookup').mockResolvedValue(found),
    ];
    onTestFinished(() => {
      for (const stub of stubs) stub.mockRestore();
    });
    const atConnect = await new Promise((resolve) => publicLookup('cdn.example.com', { all: true }, resolve));
    const beforehand = await checkAddresses('cdn.example.com').catch((error) => error);
    expect([!atConnect, !beforehand]).toEqual([isAllowed, isAllowed]);
  });
});

test('middleware sees an upload by its size, with the key masked, and errors hide the key', async () => {
  const seen = [];
  const middleware = [{ attempt: ({ headers, body }, next) => seen.push(headers.authorization, body) && next() }];
  const intercept = () => ({ status: 401, body: { err_code: 'INVALID_AUTH', err_msg: `Bad key ${KEY}` } });
  const { client } = await setUp('deepgram:nova-3', { intercept }, { middleware });
  const error = await client.transcribe({ file: MP3 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'auth', code: 'INVALID_AUTH', message: expect.stringMatching(/^Bad key/) });
  expect(seen[1]).toEqual({ file: { name: 'audio.mp3', mediaType: 'audio/mpeg', size: 8 } });
  expect(JSON.stringify([seen, error.message])).not.toContain(KEY);
});

describe('what a vendor does not take as given', () => {
  test('a transcript format that cannot be made from its reply is listed as dropped', async () => {
    const { client } = await setUp('deepgram:nova-3');
    const { adjustments } = await client.transcribe({ file: MP3, response_format: 'diarized_json' });
    expect(adjustments).toMatchObject([{ path: 'response_format', action: 'dropped' }]);
  });

  const srt = '1\n00:00:00,000 --> 00:00:01,000\nHi there\n';

  test.each([
    ['openai:whisper-1', 'srt'],
    ['groq:whisper-large-v3', 'verbose_json'],
    ['together:openai/whisper-large-v3', 'verbose_json'],
    ['vllm:m', 'verbose_json'],
    ['mistral:voxtral-mini-latest', undefined],
    ['elevenlabs:scribe_v2', undefined],
    ['deepgram:nova-3', undefined],
  ])('%s gives subtitles', async (id, format) => {
    const { client, sent } = await setUp(id);
    expect(await client.transcribe({ file: MP3, response_format: 'srt' })).toMatchObject({
      text: srt,
      adjustments: [],
    });
    expect(sent().body?.response_format).toBe(format);
  });

  test.each([
    ['openai:gpt-transcribe', 'text', 'json'],
    ['openai:gpt-4o-transcribe-diarize', 'srt', 'diarized_json'],
  ])('%s is asked for %s as %s', async (id, response_format, sentFormat) => {
    const body = { text: 'Hi there', segments: [{ text: 'Hi there', start: 0, end: 1 }] };
    const { client, sent } = await setUp(id, { intercept: () => ({ body }) });
    expect((await client.transcribe({ file: MP3, response_format })).text).toContain('Hi there');
    expect(sent().body.response_format).toBe(sentFormat);
  });

  test('Together gets a voice, and its own name for PCM', async () => {
    const { client, sent } = await setUp('together:hexgrad/Kokoro-82M');
    await client.speech({ input: 'Hi', response_format: 'pcm' });
    expect(sent().body).toMatchObject({ voice: 'af_alloy', response_format: 'raw' });
  });

  test("a text that Ollama's /v1 would cut is refused with its place", async () => {
    const intercept = ({ body: { input } }) => {
      const prompt_tokens = input.reduce((sum, text) => sum + Math.min(text.length, 400), 0);
      return { body: { data: input.map(() => ({ embedding: [1] })), usage: { prompt_tokens } } };
    };
    const { client } = await setUp('ollama:nomic', { intercept }, { apiMode: 'chat_completions' });
    expect((await client.embed({ input: ['a', 'b'.repeat(300)] })).embeddings).toHaveLength(2);
    await expect(client.embed({ input: ['a', 'b'.repeat(500)] })).rejects.toMatchObject({
      kind: 'context_overflow',
      inputIndex: 1,
    });
  });

  test('a transcript with no timings says that it is not subtitles', async () => {
    const { client } = await setUp('groq:m', { intercept: () => ({ body: { text: 'Hi' } }) });
    const { adjustments } = await client.transcribe({ file: MP3, response_format: 'vtt' });
    expect(adjustments).toMatchObject([{ path: 'response_format', action: 'dropped' }]);
  });

  test.each([
    ['今日 は 晴れ 。', '今日は晴れ。'],
    ['R&D <b> --->', 'R&amp;D &lt;b> ->'],
  ])('the words %s stay text in WebVTT', async (transcript, line) => {
    const { client } = await setUp('deepgram:nova-3', { transcript });
    expect((await client.transcribe({ file: MP3, response_format: 'vtt' })).text).toContain(`\n${line}\n`);
  });

  test('a language loses its region, and gpt-transcribe takes and gives a list', async () => {
    const intercept = () => ({ body: { text: 'Oi', languages: [{ code: 'pt' }] } });
    const { client, sent } = await setUp('openai:gpt-transcribe', { intercept });
    expect((await client.transcribe({ file: MP3, language: 'pt-BR' })).language).toBe('pt');
    expect(sent().rawBody).toContain('name="languages[]"\r\n\r\npt\r\n');
    expect(sent().body).not.toHaveProperty('language');
  });

  test.each([
    ['gpt-image-2', '16:9', [{ size: '1536x1024', n: 2 }]],
    ['dall-e-3', '9:16', [{ size: '1024x1792', n: 1 }, { n: 1 }]],
  ])('%s gets a size for %s', async (model, aspect_ratio, bodies) => {
    const { client, server } = await setUp(`openai:${model}`);
    expect((await client.image({ prompt: 'p', aspect_ratio, n: 2 })).images).toHaveLength(2);
    expect(server.requests.map(({ body }) => body)).toMatchObject(bodies);
  });

  test('an image that is named by its path is fetched from the provider', async () => {
    const intercept = ({ method }) =>
      method === 'POST' ? { body: { data: [{ url: '/scripted-image' }] } } : undefined;
    const { client } = await setUp('localai:m', { intercept });
    expect((await client.image({ prompt: 'p' })).images).toMatchObject([{ bytes: PNG }]);
  });

  test("Groq's Orpheus gets a voice and WAV", async () => {
    const { client, sent } = await setUp('groq:canopylabs/orpheus-v1-english');
    await client.speech({ input: 'Hi' });
    expect(sent().body).toMatchObject({ voice: 'troy', response_format: 'wav' });
  });

  test('speech that Gemini cut short says so', async () => {
    const parts = [{ inlineData: { mimeType: 'audio/L16;rate=24000', data: 'AAAA' } }];
    const intercept = () => ({ body: { candidates: [{ content: { parts }, finishReason: 'MAX_TOKENS' }] } });
    const { client } = await setUp('gemini:tts', { intercept });
    expect((await client.speech({ input: 'Hi', voice: 'Kore' })).adjustments).toMatchObject([{ path: 'input' }]);
  });
});

describe('a codec in plain JavaScript', () => {
  const clientOf = (name, run) => {
    const provider = { name: 'acme', baseUrl: 'http://127.0.0.1:1', operations: { [name]: () => ({ run }) } };
    return createClient({ provider, apiKey: KEY, model: 'm', maxRetries: 0 });
  };

  test('may leave out its batch size', async () => {
    const run = vi.fn(async ({ input }) => ({ embeddings: input.map(() => [1]) }));
    expect((await clientOf('embed', run).embed({ input: Array(1025).fill('a') })).embeddings).toHaveLength(1025);
    expect(run).toHaveBeenCalledTimes(2);
  });

  test.each([
    ['embed', { input: 'a' }, 'embeddings'],
    ['rerank', { query: 'q', documents: ['a'] }, 'results'],
    ['image', { prompt: 'p' }, 'images'],
    ['speech', { input: 'a' }, 'audio'],
    ['transcribe', { file: MP3 }, 'text'],
  ])('is told what its %s result lacks', async (name, request, field) => {
    await expect(clientOf(name, async () => ({ audio: MP3 }))[name](request)).rejects.toThrow(`must give ${field} as`);
  });
});
