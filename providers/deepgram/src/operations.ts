import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { replaceInPath } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import { dropUnsent, type SpeechCodec, type TranscribeCodec, timedTexts } from '@hermes/provider-core/operations';

// Deepgram reads every setting from the query.

const FORMATS = new Map<string, JsonObject>([
  ['wav', { encoding: 'linear16', container: 'wav' }],
  ['pcm', { encoding: 'linear16', container: 'none' }],
]);

/** A voice is part of the model's id, as in `aura-2-thalia-en`. It completes a bare family such as `aura-2`. */
function withVoice(model: string, voice: string | undefined): string {
  const family = /^[a-z]+(-\d+)?/.exec(model)?.[0] ?? model;
  if (!voice) return model;
  if (/^(aura|flux)-/.test(voice)) return voice;
  const language = /-[a-z]{2}$/.test(voice) ? '' : (/-[a-z]{2}$/.exec(model)?.[0] ?? '-en');
  return `${family}-${voice.toLowerCase()}${language}`;
}

export const speech: SpeechCodec = {
  async run({ input, voice, response_format, speed, ...others }, { model, baseUrl, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const id = withVoice(model, voice && String(voice));
    const audio = await send({
      path: id.startsWith('flux') ? '/v2/speak' : '/v1/speak',
      baseUrl: replaceInPath(baseUrl, /\/v\d$/),
      query: { model: id, speed, ...(FORMATS.get(response_format ?? '') ?? { encoding: response_format }), ...extra },
      json: { text: input },
      headers: { accept: '*/*' },
      hasExtra: true,
    });
    return { audio, response: { model: id, requestId: asString(audio.headers['dg-request-id']) || undefined } };
  },
};

export const transcribe: TranscribeCodec = {
  async run({ file, language, timestamp_granularities, ...others }, { model, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const query = {
      model,
      // With neither of these, any recording is taken for English.
      ...(language || extra.language ? { language } : { detect_language: true }),
      smart_format: true,
      utterances: [timestamp_granularities].flat().includes('segment') || undefined,
    };
    const body = (await send({ path: '/v1/listen', query, file })).json();
    const { channels, utterances } = asObject(body.results);
    const best = asObjects(channels).flatMap(({ alternatives }) => asObjects(alternatives).slice(0, 1));
    if (!best.length) throw new ProviderError('invalid_response', 'The reply holds no transcript.');
    const { duration, request_id } = asObject(body.metadata);
    return {
      text: best.map(({ transcript }) => asString(transcript)).join('\n'),
      segments: timedTexts(utterances, 'transcript'),
      words: timedTexts(
        best.flatMap(({ words }) => asObjects(words)).map((one) => ({ ...one, text: one.punctuated_word ?? one.word })),
      ),
      language: asString(asObjects(channels)[0]?.detected_language) || undefined,
      durationSeconds: asNumber(duration),
      raw: body,
      response: { requestId: asString(request_id) || undefined },
    };
  },
};
