import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { mediaTypeOfBytes, mediaTypeOfFormat } from '@hermes/provider-core/operations';
import { classify } from '../../attempt/classify.js';
import { checkRequest, type FieldRule, NUMBER, STRING, TEXT } from '../codecs/check.js';
import type { Invocation, SpeechRequest, SpeechResult } from '../codecs/types.js';
import { executePaid } from './paid.js';

const OPTIONAL: Record<string, FieldRule> = {
  // OpenAI names a custom voice as `{ id }`.
  voice: ['a string', (value) => typeof value === 'string' || isObject(value)],
  response_format: STRING,
  speed: NUMBER,
  instructions: STRING,
  stream_format: ["'audio', because this operation gives its result whole", (value) => value === 'audio'],
};
const SHOWN_BYTES = 16_384;

export function speech(invocation: Invocation, given: JsonObject): Promise<SpeechResult> {
  const { model, extra_body, ...fields } = checkRequest<SpeechRequest>(given, { input: TEXT }, OPTIONAL);
  return executePaid(invocation, {
    name: 'speech',
    model,
    extraBody: extra_body,
    async run(runner, codec) {
      const result = await runner.run(codec, fields);
      const { bytes, mediaType: stated = '' } = result.audio;
      if (!bytes.length) throw new ProviderError('invalid_response', 'The reply holds no audio.');
      // Raw samples may begin like any other format.
      const found = fields.response_format === 'pcm' ? undefined : mediaTypeOfBytes(bytes, 'audio');
      if (!found && /json|^text\//.test(stated)) {
        const text = new TextDecoder().decode(bytes.subarray(0, SHOWN_BYTES));
        throw classify(text, { status: 200, headers: {}, profile: runner.attempt.profile });
      }
      const asked = mediaTypeOfFormat(fields.response_format ?? 'mp3');
      const mediaType = stated.startsWith('audio/') ? stated : (found ?? asked ?? 'application/octet-stream');
      return { ...result, audio: { mediaType, bytes } };
    },
  });
}
