import {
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

export const image: ImageCodec = {
  maxImages: 10,
  run({ seed, ...request }, context) {
    dropUnsent({ seed }, context.adjust);
    // DALL-E gives a URL that expires, unless asked for the bytes. GPT Image refuses the field.
    const format = context.model.startsWith('dall-e') ? { response_format: 'b64_json' } : {};
    return openAiImage.run({ ...format, ...request }, context);
  },
};

export const speech: SpeechCodec = {
  run: (request, context) =>
    openAiSpeech.run({ ...request, voice: orDefault(request.voice, 'voice', 'alloy', context.adjust) }, context),
};

export const transcribe: TranscribeCodec = {
  maxUploadBytes: 25 * 1024 * 1024,
  // Without a chunking strategy, the model that tells speakers apart refuses more than 30 seconds.
  run: (request, context) =>
    openAiTranscribe.run(
      context.model.includes('diarize')
        ? { response_format: 'diarized_json', chunking_strategy: 'auto', ...request }
        : request,
      context,
    ),
};
