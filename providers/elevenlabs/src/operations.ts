import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asNumber, asObjects, asString, compact } from '@hermes/provider-core/json';
import {
  dropUnsent,
  orDefault,
  pathSegment,
  type SpeechCodec,
  type TranscribeCodec,
  timedTexts,
  withExtra,
} from '@hermes/provider-core/operations';

/** Alice, one of the voices that every account has. */
const USUAL_VOICE = 'Xb7hH8MSUJpSbSDYk0k2';
const FORMATS = new Map([
  ['mp3', 'mp3_44100_128'],
  ['opus', 'opus_48000_128'],
  ['wav', 'wav_24000'],
  ['pcm', 'pcm_24000'],
]);

/** Sets apart the extra fields that the API reads from the query, and ignores in the body. */
function splitExtra({
  output_format,
  enable_logging,
  optimize_streaming_latency,
  ...body
}: JsonObject): [JsonObject, JsonObject] {
  return [{ ...compact({ output_format, enable_logging, optimize_streaming_latency }) }, body];
}

export const speech: SpeechCodec = {
  async run({ input, voice, response_format = 'mp3', speed, ...others }, { model, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const output_format = FORMATS.get(response_format) ?? response_format;
    if (!/^[a-z\d]+_\d/.test(output_format))
      refuse('response_format', "must be mp3, opus, wav, pcm or one of ElevenLabs' own, such as mp3_22050_32.");
    const [query, body] = splitExtra(extra);
    const audio = await send({
      path: `/v1/text-to-speech/${pathSegment(String(orDefault(voice, 'voice', USUAL_VOICE, adjust)), 'voice')}`,
      query: { output_format, ...query },
      json: withExtra({ text: input, model_id: model, voice_settings: compact({ speed }) }, body),
      headers: { accept: '*/*' },
      hasExtra: true,
    });
    return { audio };
  },
};

export const transcribe: TranscribeCodec = {
  async run({ file, language, temperature, ...others }, { model, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const [query, fields] = splitExtra(extra);
    const form = { model_id: model, language_code: language, temperature, ...fields, file };
    const body = (await send({ path: '/v1/speech-to-text', query, form, hasExtra: true })).json();
    // Each channel has its own transcript, when they were asked for apart.
    const channels = asObjects(body.transcripts ?? [body]).filter(({ text }) => typeof text === 'string');
    if (!channels.length) throw new ProviderError('invalid_response', 'The reply holds no transcript.');
    return {
      text: channels.map(({ text }) => text).join('\n'),
      words: timedTexts(channels.flatMap(({ words }) => asObjects(words)).filter(({ type }) => type !== 'spacing')),
      language: asString(channels[0]?.language_code) || undefined,
      durationSeconds: asNumber(body.audio_duration_secs),
      raw: body,
      response: { id: asString(body.transcription_id) || undefined },
    };
  },
};
