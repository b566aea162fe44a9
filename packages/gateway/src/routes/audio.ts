import type { TranscribeResult } from '@hermes/provider-client';
import type { JsonObject } from '@hermes/provider-core';
import { asObjects, asString } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';
import { sizeOfInput } from '../limits/meter.js';
import type { Visit } from '../visit.js';
import { perform, readForm, sendFile } from './operation.js';

// Where a provider counts no tokens, a second of sound counts as 32. It is about 16 characters, or 16 KB of MP3.
const TOKENS_PER_CHARACTER = 2;
const BYTES_PER_TOKEN = 500;
const PLAIN_TYPES = new Map([
  ['text', 'text/plain'],
  ['srt', 'text/plain'],
  ['vtt', 'text/vtt'],
]);

export async function speech(visit: Visit): Promise<void> {
  const body = await visit.json();
  const { length } = asString(body.input);
  const size = { ...sizeOfInput(length), outputTokens: length * TOKENS_PER_CHARACTER };
  const { audio } = await perform(visit, body, size, visit.settings.client.speech);
  sendFile(visit, audio.mediaType, audio.bytes);
}

/** The fields of `verbose_json`. A provider that answered in that format keeps its own, such as speakers. */
function details({ language, durationSeconds, segments = [], words, raw }: TranscribeResult): JsonObject {
  const own = asObjects(raw?.segments);
  return {
    task: 'transcribe',
    language,
    duration: durationSeconds ?? (words ?? segments).at(-1)?.end,
    segments: own.length ? own : segments.map((segment, id) => ({ id, ...segment })),
    words: words?.map(({ text, start, end }) => ({ word: text, start, end })),
  };
}

export async function transcriptions(visit: Visit): Promise<void> {
  const body = await readForm(visit);
  if (!(body.file instanceof Blob)) throw new Refusal(400, 'invalid_value', 'file must be an uploaded file.', 'file');
  const size = { inputTokens: Math.ceil(body.file.size / BYTES_PER_TOKEN), outputTokens: 0 };
  const result = await perform(visit, body, size, visit.settings.client.transcribe);
  const format = asString(body.response_format) || 'json';
  const plainType = PLAIN_TYPES.get(format);
  if (plainType) return sendFile(visit, `${plainType}; charset=utf-8`, result.text);
  const { inputTokens: input_tokens, outputTokens: output_tokens = 0 } = result.usage;
  const usage = input_tokens
    ? { type: 'tokens', input_tokens, output_tokens, total_tokens: input_tokens + output_tokens }
    : undefined;
  visit.sendJson(
    JSON.stringify({ text: result.text, ...(format !== 'json' && details(result)), ...result.about, usage }),
  );
}
