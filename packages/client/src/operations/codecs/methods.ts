// The client's methods for the operations that a codec serves. Each loads on first use.
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { snapshot } from '../../call/snapshot.js';
import { startCall } from '../../call/start.js';
import type { ClientState } from '../../target/state.js';
import { UPLOAD_LIMIT } from '../../transport/limits.js';
import { checkFieldNames } from '../accept.js';
import type * as Types from './types.js';

export interface OperationMethods {
  /**
   * Embeds any number of texts, in batches. A fallback is used only if it serves the same model.
   * @example const { embeddings } = await client.embed({ model: 'openai:text-embedding-3-small', input: texts });
   */
  embed(request: Types.EmbedRequest, options?: Types.EmbedOptions): Promise<Types.EmbedResult>;
  /**
   * Orders documents by how well they answer a query.
   * @example const { results } = await client.rerank({ model: 'cohere:rerank-v3.5', query, documents, top_n: 3 });
   */
  rerank(request: Types.RerankRequest, options?: Types.OperationOptions): Promise<Types.RerankResult>;
  /**
   * Makes images, or edits those in `images`. A request that may have been billed is not repeated.
   * @example const { images } = await client.image({ model: 'openai:gpt-image-2', prompt: 'A sea otter' });
   */
  image(request: Types.ImageRequest, options?: Types.OperationOptions): Promise<Types.ImageResult>;
  /**
   * Reads text aloud. A request that may have been billed is not repeated.
   * @example const { audio } = await client.speech({ model: 'openai:gpt-4o-mini-tts', input: 'Hi', voice: 'coral' });
   */
  speech(request: Types.SpeechRequest, options?: Types.OperationOptions): Promise<Types.SpeechResult>;
  /**
   * Writes down what is said in a recording. A request that may have been billed is not repeated.
   * @example const { text } = await client.transcribe({ model: 'groq:whisper-large-v3', file: await readFile(path) });
   */
  transcribe(request: Types.TranscribeRequest, options?: Types.OperationOptions): Promise<Types.TranscribeResult>;
}

/** These hold files, or lists of texts that may be longer than a snapshot allows. */
const BULKY = /^(input|documents|images|mask|file)$/;

/** A copy, so that the caller may refill its buffer at once. Bytes past the limit are left to be refused. */
function copyOfBytes(value: unknown): unknown {
  const view = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  if (!ArrayBuffer.isView(view) || view.byteLength > UPLOAD_LIMIT) return value;
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice();
}

function accept(request: JsonObject): JsonObject {
  checkFieldNames(request);
  const copies = Object.entries(request).flatMap(([name, value]) => {
    if (value == null) return [];
    if (name === 'onProgress' || name === 'batchSize')
      throw new ProviderError('config', `${name} is an option. Give it to the second argument of the call.`);
    if (!BULKY.test(name)) return [[name, snapshot(value, name)]];
    return [[name, Array.isArray(value) ? Array.from(value, copyOfBytes) : copyOfBytes(value)]];
  });
  return Object.fromEntries(copies);
}

function checkOwnOptions({ onProgress, batchSize }: Types.EmbedOptions): void {
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new ProviderError('config', 'The option onProgress must be a function.');
  if (batchSize !== undefined && !(Number.isInteger(batchSize) && batchSize > 0))
    throw new ProviderError('config', 'The option batchSize must be a whole number, 1 or more.');
}

export function operationMethods(state: ClientState): OperationMethods {
  function method<Name extends keyof OperationMethods, Result>(
    name: Name,
    load: () => Promise<Record<Name, (invocation: Types.Invocation, request: JsonObject) => Promise<Result>>>,
  ): (request: object, options?: Types.EmbedOptions) => Promise<Result> {
    return (request, given) => {
      const { onProgress, batchSize, ...rest } = given ?? {};
      const options = onProgress === undefined && batchSize === undefined ? given : rest;
      return startCall(state, name, options, (call) => {
        checkOwnOptions({ onProgress, batchSize });
        const run = async (accepted: JsonObject): Promise<Result> =>
          (await load())[name]({ state, call, onProgress, batchSize }, accepted);
        return call.perform({ accept, run }, request as JsonObject);
      });
    };
  }
  return {
    embed: method('embed', () => import('../embed/embed.js')),
    rerank: method('rerank', () => import('../rerank.js')),
    image: method('image', () => import('../media/image.js')),
    speech: method('speech', () => import('../media/speech.js')),
    transcribe: method('transcribe', () => import('../media/transcribe.js')),
  };
}
