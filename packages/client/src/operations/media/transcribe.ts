import type { JsonObject } from '@hermes/provider-core';
import type { Upload } from '@hermes/provider-core/operations';
import { adjuster } from '../../call/adjustments.js';
import { checkRequest, STRING } from '../codecs/check.js';
import type { Invocation, TranscribeRequest, TranscribeResult } from '../codecs/types.js';
import { executePaid } from './paid.js';
import { subtitles } from './subtitles.js';
import { readUploads } from './uploads.js';

const PLAIN_FORMATS = /^(json|verbose_json|text|srt|vtt)$/;

export async function transcribe(invocation: Invocation, given: JsonObject): Promise<TranscribeResult> {
  const optional = { language: STRING, prompt: STRING, response_format: STRING };
  const { model, extra_body, file, ...fields } = checkRequest<TranscribeRequest>(given, {}, optional);
  const uploads = await readUploads({ file }, 'audio');
  const result = await executePaid(invocation, {
    name: 'transcribe',
    model,
    uploads,
    extraBody: extra_body,
    run: (runner, codec) => runner.run(codec, { ...fields, file: uploads[0] as Upload }),
  });
  // A vendor that has only JSON has still given all that the plain formats need.
  const format = fields.response_format;
  if (!result.raw || !format || !PLAIN_FORMATS.test(format)) return result;
  const text = format === 'srt' || format === 'vtt' ? subtitles(result, format) : result.text;
  const adjustments = result.adjustments.filter(({ path }) => path !== 'response_format');
  if (text === undefined)
    adjuster(adjustments, result.provider)(
      'response_format',
      'dropped',
      'the reply has no timings to make subtitles from',
    );
  return { ...result, text: text ?? result.text, adjustments };
}
