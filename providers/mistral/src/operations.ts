import {
  dropUnsent,
  type EmbedCodec,
  readEmbeddings,
  readTranscript,
  type TranscribeCodec,
  wantsSubtitles,
} from '@hermes/provider-core/operations';

export const embed: EmbedCodec = {
  batchSize: 96,
  // One request may hold 16,384 tokens.
  batchCharacters: 40_000,
  concurrency: 4,
  async run({ input, dimensions, ...others }, { model, send, adjust }) {
    dropUnsent(others, adjust);
    const json = { model, input, output_dimension: dimensions };
    return readEmbeddings((await send({ path: '/embeddings', json })).json());
  },
};

export const transcribe: TranscribeCodec = {
  async run({ file, language, temperature, timestamp_granularities, ...others }, { model, send, adjust }) {
    dropUnsent(others, adjust);
    const form = { model, language, temperature, timestamp_granularities, file };
    if (wantsSubtitles(others) && !timestamp_granularities) {
      if (language)
        adjust('language', 'dropped', 'subtitles need timings, which Mistral does not give with a language');
      Object.assign(form, { language: undefined, timestamp_granularities: ['segment'] });
    }
    return readTranscript((await send({ path: '/audio/transcriptions', form })).json());
  },
};
