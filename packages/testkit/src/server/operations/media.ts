import { asObject } from '@hermes/provider-core/json';
import { mediaTypeOfBytes, toBase64, toWav } from '@hermes/provider-core/operations';
import type { RecordedRequest } from '../recorded-request.js';
import type { ReplyOptions } from '../reply.js';

export interface MediaOptions {
  /** Every generated image. Default: a PNG of one pixel. */
  image?: Uint8Array;
  /** All speech. Default: a WAV of a tenth of a second's silence. */
  audio?: Uint8Array;
  /** Every transcript. Default: "Hello from the scripted server." */
  transcript?: string;
}

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const SILENCE = toWav(new Uint8Array(4800), 24_000);
/** A job's id holds the number of images that it makes, so the server keeps no state. */
const JOB = /\/(predictions|requests)\/scripted-(\d+)(\/\w+)?$/;
/** What comes before the transcript in each format that is not JSON. */
const PLAIN_HEADINGS = new Map<unknown, string>([
  ['text', ''],
  ['srt', '1\n00:00:00,000 --> 00:00:01,000'],
  ['vtt', 'WEBVTT\n\n00:00:00.000 --> 00:00:01.000'],
]);

const times = <T>(count: unknown, item: T): T[] => Array.from({ length: Number(count ?? 1) }, () => item);
const file = (body: Uint8Array, type = 'application/octet-stream'): ReplyOptions => ({
  body,
  headers: { 'content-type': type },
});

/** Replicate's predictions and fal's queue. A job is done when it is first asked about. */
function jobReply({ method, path, body, headers }: RecordedRequest): ReplyOptions | undefined {
  const [, kind, count, step] = JOB.exec(path) ?? [];
  const url = `http://${headers.host}/scripted-image`;
  if (kind === 'predictions')
    return { body: { id: `scripted-${count}`, status: 'succeeded', output: times(count, url) } };
  if (kind) return { body: step ? { status: 'COMPLETED' } : { images: times(count, { url }) } };
  if (method !== 'POST') return undefined;
  if (path.endsWith('/predictions'))
    return { status: 201, body: { id: `scripted-${asObject(body.input).num_outputs ?? 1}`, status: 'starting' } };
  if (!headers.authorization?.startsWith('Key ') || !body.prompt) return undefined;
  return { body: { request_id: `scripted-${body.num_images ?? 1}`, status: 'IN_QUEUE' } };
}

function transcriptReply({ path, body }: RecordedRequest, text: string): ReplyOptions | undefined {
  const pieces = text.match(/\S+/g) ?? [];
  const words = pieces.map((word, i) => ({ word, start: i / pieces.length, end: (i + 1) / pieces.length }));
  if (path.endsWith('/speech-to-text')) {
    const typed = words.map(({ word, ...times }) => ({ type: 'word', text: word, ...times }));
    return { body: { text, language_code: 'eng', words: typed } };
  }
  if (path.endsWith('/listen')) {
    const channels = [{ alternatives: [{ transcript: text, words }], detected_language: 'en' }];
    return { body: { metadata: { duration: 1 }, results: { channels } } };
  }
  if (!/\/audio\/(transcriptions|translations)$/.test(path)) return undefined;
  const heading = PLAIN_HEADINGS.get(body.response_format);
  if (heading !== undefined) return file(Buffer.from(heading ? `${heading}\n${text}\n` : text), 'text/plain');
  const details = { language: 'english', duration: 1, segments: [{ id: 0, text, start: 0, end: 1 }] };
  return {
    body: { text, ...((body.response_format === 'verbose_json' || 'timestamp_granularities' in body) && details) },
  };
}

/** The reply to a request for images, speech or a transcript, in the format of whichever vendor it was written for. */
export function mediaReply(request: RecordedRequest, options: MediaOptions): ReplyOptions | undefined {
  const { path, body } = request;
  const { image = PIXEL, audio = SILENCE, transcript = 'Hello from the scripted server.' } = options;
  if (path === '/scripted-image') return file(image, mediaTypeOfBytes(image, 'image'));
  if (/\/images\/(generations|edits)$/.test(path))
    return { body: { created: 0, data: times(body.n, { b64_json: toBase64(image) }) } };
  if (/\/(audio\/speech|speak|text-to-speech\/[^/]+)$/.test(path)) return file(audio, mediaTypeOfBytes(audio, 'audio'));
  if (path.endsWith(':predict')) {
    const prediction = { bytesBase64Encoded: toBase64(image), mimeType: mediaTypeOfBytes(image, 'image') };
    return { body: { predictions: times(asObject(body.parameters).sampleCount, prediction) } };
  }
  const modalities = path.endsWith(':generateContent')
    ? String(asObject(body.generationConfig).responseModalities)
    : '';
  if (/IMAGE|AUDIO/.test(modalities)) {
    const [bytes, kind] = modalities.includes('IMAGE') ? ([image, 'image'] as const) : ([audio, 'audio'] as const);
    const inlineData = { mimeType: mediaTypeOfBytes(bytes, kind) ?? 'audio/L16;rate=24000', data: toBase64(bytes) };
    return { body: { candidates: [{ content: { role: 'model', parts: [{ inlineData }] }, finishReason: 'STOP' }] } };
  }
  return transcriptReply(request, transcript) ?? jobReply(request);
}
