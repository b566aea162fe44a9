// The AI SDK's models for everything but chat.
import {
  type EmbeddingModelV3,
  type ImageModelV3,
  type ImageModelV3File,
  type RerankingModelV3,
  type SharedV3Warning,
  type SpeechModelV3,
  type TranscriptionModelV3,
  UnsupportedFunctionalityError,
} from '@ai-sdk/provider';
import type { Client, OperationResult } from '@hermes/provider-client';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asObject, compact } from '@hermes/provider-core/json';
import { fromBase64 } from '@hermes/provider-core/operations';
import { rethrow } from './errors.js';
import { ownHeaders } from './headers.js';
import { adjustmentWarnings } from './warnings.js';

interface CallOptions {
  providerOptions?: Record<string, unknown>;
  abortSignal?: AbortSignal;
  headers?: Record<string, string | undefined>;
}

interface Described {
  warnings: SharedV3Warning[];
  providerMetadata: { hermes: { provider: string; model: string; cost?: number } };
  response: { id?: string; timestamp: Date; modelId: string; headers: Record<string, string> };
}

const identity = (modelId: string): { specificationVersion: 'v3'; provider: string; modelId: string } => ({
  specificationVersion: 'v3',
  provider: 'hermes',
  modelId,
});

/** Calls one of the client's methods. `providerOptions.hermes` holds any further fields of the request. */
async function call<Request, Result extends OperationResult>(
  method: (request: Request, options: { signal?: AbortSignal; headers?: Record<string, string> }) => Promise<Result>,
  fields: JsonObject,
  { providerOptions: { hermes, ...others } = {}, abortSignal, headers }: CallOptions,
): Promise<[Result, Described]> {
  const request = { ...asObject(hermes), ...compact(fields) } as Request;
  const result = await method(request, { signal: abortSignal, headers: ownHeaders(headers) }).catch(rethrow);
  const { provider, model, response, adjustments } = result;
  const unread = Object.keys(others).map(
    (name): SharedV3Warning => ({
      type: 'unsupported',
      feature: `providerOptions.${name}`,
      details: 'Use providerOptions.hermes.',
    }),
  );
  const described = {
    warnings: [...unread, ...adjustmentWarnings(adjustments)],
    providerMetadata: { hermes: { provider, model, ...compact({ cost: response.cost }) } },
    response: { id: response.id, timestamp: new Date(), modelId: response.model ?? model, headers: response.headers },
  };
  return [result, described];
}

const bytesOf = (data: string | Uint8Array): Uint8Array => (typeof data === 'string' ? fromBase64(data) : data);

function fileOf(file: ImageModelV3File): Blob {
  if (file.type === 'file') return new Blob([bytesOf(file.data)], { type: file.mediaType });
  throw new UnsupportedFunctionalityError({ functionality: 'An image to edit as a URL. Give its bytes' });
}

export function embeddingModel(client: Client, model: string): EmbeddingModelV3 {
  return {
    ...identity(model),
    // The client makes its own batches.
    maxEmbeddingsPerCall: Infinity,
    supportsParallelCalls: true,
    async doEmbed(options) {
      // `embedMany` passes on an empty list, which the client refuses.
      if (options.values.length === 0) return { embeddings: [], warnings: [] };
      // AI SDK 7 also passes `dimensions`.
      const fields = { model, input: options.values, dimensions: asObject(options).dimensions };
      const [{ embeddings, usage }, described] = await call(client.embed, fields, options);
      return {
        embeddings,
        usage: usage.inputTokens === undefined ? undefined : { tokens: usage.inputTokens },
        ...described,
      };
    },
  };
}

export function rerankingModel(client: Client, model: string): RerankingModelV3 {
  return {
    ...identity(model),
    async doRerank(options) {
      const documents = options.documents.values.map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
      const fields = { model, query: options.query, documents, top_n: options.topN };
      const [{ results }, described] = await call(client.rerank, fields, options);
      return { ranking: results.map(({ index, score }) => ({ index, relevanceScore: score })), ...described };
    },
  };
}

export function imageModel(client: Client, model: string): ImageModelV3 {
  return {
    ...identity(model),
    maxImagesPerCall: 16,
    async doGenerate(options) {
      const { prompt, n, size, aspectRatio, seed, files, mask } = options;
      const sources = { images: files?.map(fileOf), mask: mask && fileOf(mask) };
      const fields = { model, prompt, n, size, aspect_ratio: aspectRatio, seed, ...sources };
      const [{ images, usage }, described] = await call(client.image, fields, options);
      const fetched = images.flatMap(({ bytes }) => (bytes ? [bytes] : []));
      if (!fetched.length) {
        const message = `The images were made, but could not be downloaded: ${images.map(({ url }) => url).join(' ')}`;
        rethrow(new ProviderError('network', message, { mayBeBilled: true, retryable: false }));
      }
      const { inputTokens, outputTokens } = usage;
      const details = images.map(({ url, revisedPrompt }) => ({ ...compact({ url, revisedPrompt }) }));
      return {
        ...described,
        images: fetched,
        usage: { inputTokens, outputTokens, totalTokens: inputTokens && inputTokens + (outputTokens ?? 0) },
        providerMetadata: { hermes: { ...described.providerMetadata.hermes, images: details } },
      };
    },
  };
}

export function speechModel(client: Client, model: string): SpeechModelV3 {
  return {
    ...identity(model),
    async doGenerate(options) {
      const { text, voice, outputFormat, instructions, speed, language } = options;
      const fields = { model, input: text, voice, response_format: outputFormat, instructions, speed };
      const [{ audio }, described] = await call(client.speech, fields, options);
      if (language) described.warnings.push({ type: 'unsupported', feature: 'language' });
      return { audio: audio.bytes, ...described };
    },
  };
}

export function transcriptionModel(client: Client, model: string): TranscriptionModelV3 {
  return {
    ...identity(model),
    async doGenerate(options) {
      const file = new Blob([bytesOf(options.audio)], { type: options.mediaType });
      const [result, described] = await call(client.transcribe, { model, file }, options);
      const timed = result.segments ?? result.words ?? [];
      return {
        text: result.text,
        segments: timed.map(({ text, start, end }) => ({ text, startSecond: start, endSecond: end })),
        language: result.language,
        durationInSeconds: result.durationSeconds,
        ...described,
      };
    },
  };
}
