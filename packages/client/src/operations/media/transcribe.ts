import type { JsonObject } from '@hermes/provider-core';
import type { Upload } from '@hermes/provider-core/operations';
import { checkRequest, STRING } from '../codecs/check.js';
import type { Invocation, TranscribeRequest, TranscribeResult } from '../codecs/types.js';
import { executePaid } from './paid.js';
import { readUploads } from './uploads.js';

export async function transcribe(invocation: Invocation, given: JsonObject): Promise<TranscribeResult> {
  const optional = { language: STRING, prompt: STRING, response_format: STRING };
  const { model, extra_body, file, ...fields } = checkRequest<TranscribeRequest>(given, {}, optional);
  const uploads = await readUploads({ file }, 'audio');
  return executePaid(invocation, {
    name: 'transcribe',
    model,
    uploads,
    extraBody: extra_body,
    run: (session, codec) => session.run(codec, { ...fields, file: uploads[0] as Upload }),
  });
}
