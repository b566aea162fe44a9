import { refuse } from '@hermes/provider-core/hooks';
import {
  dataUrl,
  dropUnsent,
  type ImageCodec,
  openAiSpeech,
  orDefault,
  pixelsOf,
  readImages,
  type SpeechCodec,
  type TranscribeCodec,
  timedTranscribe,
} from '@hermes/provider-core/operations';

/** Together has its own names for the size and for base64, and edits at the same path. */
export const image: ImageCodec = {
  async run({ images, mask, size, aspect_ratio, ...fields }, { model, send, adjust }) {
    if (mask) refuse('mask', 'cannot be sent to Together.');
    dropUnsent({ aspect_ratio }, adjust);
    const urls = images.map(dataUrl);
    const sources = urls.length > 1 ? { reference_images: urls } : { image_url: urls[0] };
    const json = { model, ...fields, ...pixelsOf(size), ...sources, response_format: 'base64' };
    return readImages((await send({ path: '/images/generations', json })).json());
  },
};

const USUAL_VOICES: [models: RegExp, voice: string][] = [
  [/orpheus/i, 'tara'],
  [/kokoro/i, 'af_alloy'],
  [/sonic/i, 'friendly sidekick'],
];

/** Together requires a voice, each model has its own, and `pcm` is called `raw`. */
export const speech: SpeechCodec = {
  run({ voice, response_format, ...request }, context) {
    const usual = USUAL_VOICES.find(([models]) => models.test(context.model))?.[1];
    const fields = {
      voice: usual ? orDefault(voice, 'voice', usual, context.adjust) : voice,
      ...(response_format === 'pcm' ? { response_format: 'raw', response_encoding: 'pcm_s16le' } : { response_format }),
    };
    return openAiSpeech.run({ ...request, ...fields }, context);
  },
};

/** Together answers only in JSON. */
export const transcribe: TranscribeCodec = {
  run: (request, context) =>
    timedTranscribe.run(
      request.response_format === 'text' ? { ...request, response_format: 'json' } : request,
      context,
    ),
};
