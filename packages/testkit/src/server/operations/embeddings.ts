import type { JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import type { RecordedRequest } from '../recorded-request.js';

export interface EmbedOptions {
  /** The embedding of one input. Default: a unit vector that depends only on the text. */
  embed?(text: string): number[];
}

function defaultEmbedding(text: string, dimensions = 8): number[] {
  let seed = 1;
  for (const character of text) seed = (seed * 31 + (character.codePointAt(0) ?? 0)) % 1_000_003;
  const vector = Array.from({ length: dimensions }, (_, index) => Math.sin((seed + 1) * (index + 1)));
  const length = Math.hypot(...vector);
  return vector.map((value) => Math.fround(value / length));
}

type Embed = (text: unknown, size: unknown) => number[];

function openAiList({ body, headers }: RecordedRequest, embed: Embed): JsonObject {
  const vectors = [body.input].flat().map((text) => embed(text, body.dimensions ?? body.output_dimension));
  // Base64 holds 32-bit floats, which would round a test's own numbers. OpenAI's SDKs read nothing else.
  const isExact = vectors.every((vector) => vector.every((value) => Math.fround(value) === value));
  const asBase64 =
    (body.encoding_format ?? body.embedding_type) === 'base64' &&
    (isExact || !/hermes/i.test(headers['user-agent'] ?? ''));
  const data = vectors.map((vector, index) => ({
    object: 'embedding',
    index,
    embedding: asBase64 ? Buffer.from(Float32Array.from(vector).buffer).toString('base64') : vector,
  }));
  return { object: 'list', data, model: body.model, usage: { prompt_tokens: data.length, total_tokens: data.length } };
}

/** The reply to an embedding request, in the format of whichever vendor it was written for. */
export function embeddings(request: RecordedRequest, options: EmbedOptions): JsonObject | undefined {
  const { path, body } = request;
  const embed: Embed = (text, size) => options.embed?.(String(text)) ?? defaultEmbedding(String(text), asNumber(size));
  const each = (texts: unknown, size: unknown): number[][] => [texts].flat().map((text) => embed(text, size));
  const gemini = (item: JsonObject): JsonObject => {
    const text = asObjects(asObject(item.content).parts).map((part) => asString(part.text));
    const { outputDimensionality } = asObject(item.embedContentConfig ?? item);
    return { values: embed(text.join(''), outputDimensionality) };
  };

  if (path.endsWith('/embeddings')) return openAiList(request, embed);
  if (path.endsWith('/api/embed')) {
    const vectors = each(body.input, body.dimensions);
    return { model: body.model, embeddings: vectors, prompt_eval_count: vectors.length };
  }
  if (path.endsWith(':embedContent')) return { embedding: gemini(body) };
  if (path.endsWith(':batchEmbedContents')) return { embeddings: asObjects(body.requests).map(gemini) };
  if (path.endsWith(':predict') && asObjects(body.instances)[0]?.content !== undefined) {
    const texts = asObjects(body.instances).map(({ content }) => content);
    const vectors = each(texts, asObject(body.parameters).outputDimensionality);
    return { predictions: vectors.map((values) => ({ embeddings: { values, statistics: { token_count: 1 } } })) };
  }
  if (!/\/(embed|invoke)$/.test(path)) return undefined;
  if (body.texts) return { embeddings: { float: each(body.texts, body.output_dimension) } };
  if (body.inputText !== undefined)
    return { embedding: embed(body.inputText, body.dimensions), inputTextTokenCount: 1 };
  const { text, embeddingDimension } = asObject(body.singleEmbeddingParams);
  return text ? { embeddings: [{ embedding: embed(asObject(text).value, embeddingDimension) }] } : undefined;
}
