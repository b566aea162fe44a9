import { refuse } from '@hermes/provider-core/hooks';
import {
  type CodecContext,
  dropUnsent,
  type EmbedCodec,
  type ImageCodec,
  openAiEmbed,
  openAiImage,
  openAiSpeech,
  openAiTranscribe,
  orDefault,
  type SpeechCodec,
  type TranscribeCodec,
} from '@hermes/provider-core/operations';

export const embed: EmbedCodec = {
  ...openAiEmbed,
  batchSize: 2048,
  run({ input_type, ...request }, context) {
    dropUnsent({ input_type }, context.adjust);
    return openAiEmbed.run(request, context);
  },
};

/** The square, wide or tall size that the model takes for a ratio such as `16:9`. */
function sizeFor(ratio: string, { model, adjust }: CodecContext): string {
  const [, across, down] = /^([\d.]+):([\d.]+)$/.exec(ratio) ?? refuse('aspect_ratio', 'must look like 16:9.');
  const shape = Number(across) / Number(down);
  const long = model === 'dall-e-2' ? 1024 : model === 'dall-e-3' ? 1792 : 1536;
  const size = `${shape > 1.2 ? long : 1024}x${1 / shape > 1.2 ? long : 1024}`;
  adjust('aspect_ratio', 'changed', `it is sent as the size ${size}`);
  return size;
}

const image: ImageCodec = {
  maxImages: 10,
  run({ seed, aspect_ratio, ...request }, context) {
    dropUnsent({ seed, aspect_ratio: request.size && aspect_ratio }, context.adjust);
    if (aspect_ratio) request.size ??= sizeFor(aspect_ratio, context);
    // DALL-E gives a URL that expires, unless asked for the bytes. GPT Image refuses the field.
    const format = context.model.startsWith('dall-e') ? { response_format: 'b64_json' } : {};
    return openAiImage.run({ ...format, ...request }, context);
  },
};

export const imageFor = (model: string): ImageCodec => (model === 'dall-e-3' ? { ...image, maxImages: 1 } : image);

export const speech: SpeechCodec = {
  run: (request, context) =>
    openAiSpeech.run({ ...request, voice: orDefault(request.voice, 'voice', 'alloy', context.adjust) }, context),
};

export const transcribe: TranscribeCodec = {
  maxUploadBytes: 25 * 1024 * 1024,
  run(request, context) {
    const { model } = context;
    // Only Whisper has the plain formats. From the others' JSON, the client makes them itself.
    if (model.includes('diarize')) {
      const response_format = request.response_format === 'json' ? 'json' : 'diarized_json';
      // Without a chunking strategy, this model refuses more than 30 seconds.
      return openAiTranscribe.run({ chunking_strategy: 'auto', ...request, response_format }, context);
    }
    const asJson = request.response_format === 'text' && model.startsWith('gpt-');
    return openAiTranscribe.run(asJson ? { ...request, response_format: 'json' } : request, context);
  },
};
