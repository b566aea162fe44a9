// The formats that most hosts copy. A vendor that differs a little wraps one of these.
import { ProviderError } from '../errors.js';
import { asNumber, asObject, asObjects, asString, isObject, type JsonObject, parseJson } from '../json.js';
import type {
  Decoded,
  DecodedImage,
  EmbedCodec,
  ImageCodec,
  RerankCodec,
  SpeechCodec,
  TranscribeCodec,
} from './codec.js';
import { describedBy, dropUnsent, timedTexts, wantsSubtitles } from './fields.js';
import { mediaTypeOfFormat } from './media-types.js';

/** The vectors in a reply of OpenAI's shape, in input order. */
export function readEmbeddings(body: JsonObject): { embeddings: unknown[] } & Decoded {
  const data = asObjects(body.data);
  // Some hosts leave out the index, or give 0 for every vector.
  if (data.some(({ index }) => index)) {
    data.sort((a, b) => (asNumber(a.index) ?? 0) - (asNumber(b.index) ?? 0));
    if (data.some(({ index }, at) => at > 0 && index === data[at - 1]?.index))
      throw new ProviderError('invalid_response', 'The reply holds two vectors for one input.');
  }
  return { embeddings: data.map(({ embedding }) => embedding), ...describedBy(body) };
}

/** `base64`, unless a field asks for numbers of another type, whose bytes would be misread as 32-bit floats. */
export function vectorEncoding(fields: JsonObject): 'base64' | undefined {
  const isOtherType = ([name, value]: [string, unknown]): boolean =>
    /dtype|embedding_type/.test(name) && value !== 'float';
  return Object.entries(fields).some(isOtherType) ? undefined : 'base64';
}

export const openAiEmbed: EmbedCodec = {
  // OpenAI takes 300,000 tokens in one request.
  batchCharacters: 600_000,
  async run(request, { model, extra, send }) {
    const json = { model, ...request, encoding_format: vectorEncoding({ ...request, ...extra }) };
    return readEmbeddings((await send({ path: '/embeddings', json })).json());
  },
};

/** The scores in a reply of Cohere's shape. */
export function readRanking(body: JsonObject): Awaited<ReturnType<RerankCodec['run']>> {
  const results = asObjects(body.results ?? body.data).map((item) => ({
    index: item.index,
    score: item.relevance_score ?? item.score,
  }));
  return { results, ...describedBy(body) };
}

export const cohereRerank: RerankCodec = {
  run: async (request, { model, send }) =>
    readRanking((await send({ path: '/rerank', json: { model, ...request } })).json()),
};

/** The images in a reply of OpenAI's shape. */
export function readImages(body: JsonObject): { images: DecodedImage[] } & Decoded {
  const images = asObjects(body.data).map((item) => ({
    base64: asString(item.b64_json) || undefined,
    url: asString(item.url) || undefined,
    mediaType: asString(item.mime_type ?? item.media_type) || mediaTypeOfFormat(asString(body.output_format)),
    revisedPrompt: asString(item.revised_prompt) || undefined,
  }));
  return { images, ...describedBy(body) };
}

export const openAiImage: ImageCodec = {
  async run({ images, aspect_ratio, ...fields }, { model, send, adjust }) {
    dropUnsent({ aspect_ratio }, adjust);
    const reply = await (images.length
      ? send({ path: '/images/edits', form: { model, ...fields, [images.length > 1 ? 'image[]' : 'image']: images } })
      : send({ path: '/images/generations', json: { model, ...fields } }));
    return readImages(reply.json());
  },
};

export const openAiSpeech: SpeechCodec = {
  run: async (request, { model, send }) => ({
    audio: await send({ path: '/audio/speech', json: { model, ...request }, headers: { accept: '*/*' } }),
  }),
};

/** A transcript in OpenAI's shape. */
export function readTranscript(body: JsonObject): Awaited<ReturnType<TranscribeCodec['run']>> {
  if (typeof body.text !== 'string') throw new ProviderError('invalid_response', 'The reply holds no transcript.');
  const { usage, response } = describedBy(body);
  return {
    text: body.text,
    segments: timedTexts(body.segments),
    words: timedTexts(body.words, 'word'),
    language: asString(body.language ?? asObjects(body.languages)[0]?.code) || undefined,
    durationSeconds: Number(body.duration ?? Number.NaN) >= 0 ? Number(body.duration) : undefined,
    raw: body,
    usage,
    response: { ...response, id: response?.id ?? (asString(asObject(body.x_groq).id) || undefined) },
  };
}

export const openAiTranscribe: TranscribeCodec = {
  async run({ file, ...fields }, { model, extra, send, adjust }) {
    // Only Whisper has the format with segments, language and duration. Other models refuse it.
    const usual = /whisper/i.test(model) ? 'verbose_json' : undefined;
    const given: JsonObject = { model, response_format: usual, ...fields, ...extra };
    // OpenAI's models refuse a language with a region, such as en-US.
    const [, language] = /^([a-z]{2})[-_]/.exec(fields.language ?? '') ?? [];
    if (language && !extra.language && /^gpt-|whisper/i.test(model)) {
      given.language = language;
      adjust('language', 'changed', `this model takes no region, so it is ${language}`);
    }
    if (model.startsWith('gpt-transcribe') && given.language) {
      given.languages ??= [given.language];
      given.language = undefined;
    }
    const named = Object.entries(given).map(([name, value]) => [
      Array.isArray(value) && !name.endsWith('[]') ? `${name}[]` : name,
      value,
    ]);
    const form = { ...Object.fromEntries(named), file };
    const reply = await send({ path: '/audio/transcriptions', form, hasExtra: true });
    const isPlain = /^(text|srt|vtt)$/.test(asString(given.response_format)) || reply.mediaType === 'text/plain';
    const text = isPlain && reply.mediaType !== 'text/html' ? reply.text() : undefined;
    return text === undefined || isObject(parseJson(text)) ? readTranscript(reply.json()) : { text };
  },
};

/** For a host that refuses `srt` and `vtt`. It is asked for timings, from which the client makes the subtitles. */
export const timedTranscribe: TranscribeCodec = {
  run: (request, context) =>
    openAiTranscribe.run(wantsSubtitles(request) ? { ...request, response_format: 'verbose_json' } : request, context),
};
