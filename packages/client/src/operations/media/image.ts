import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';
import { type DecodedImage, fromBase64, mediaTypeOfBytes, mediaTypeOfFormat } from '@hermes/provider-core/operations';
import type { Attempt } from '../../attempt/attempt.js';
import { finishError } from '../../attempt/send.js';
import { adjuster } from '../../call/adjustments.js';
import { observe } from '../../call/middleware.js';
import { checkRequest, type FieldRule, STRING, TEXT } from '../codecs/check.js';
import type { GeneratedImage, ImageRequest, ImageResult, Invocation, OperationResult } from '../codecs/types.js';
import { addUp } from '../totals.js';
import { download } from './download.js';
import { executePaid } from './paid.js';
import { readUploads } from './uploads.js';

const MOST_IMAGES = 16;
const N: FieldRule = [
  `a whole number from 1 to ${MOST_IMAGES}`,
  (value) => Number.isInteger(value) && Number(value) > 0 && Number(value) <= MOST_IMAGES,
];
const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;

/** An image with its bytes. It has been paid for, so one that cannot be downloaded is still given, as its URL. */
async function withBytes(decoded: DecodedImage, index: number, attempt: Attempt): Promise<GeneratedImage> {
  const inline = DATA_URL.exec(decoded.base64 ?? decoded.url ?? '');
  const base64 = inline ? inline.input.slice(inline[0].length) : decoded.base64;
  let url = DATA_URL.test(decoded.url ?? '') ? undefined : decoded.url;
  // A server that does not know its own address gives only a path.
  if (url && /^\/\w/.test(url)) url = new URL(url, attempt.context.baseUrl).href;
  let stated = decoded.mediaType ?? inline?.[1];
  let bytes: Uint8Array | undefined = base64 ? new Uint8Array(fromBase64(base64)) : undefined;
  try {
    if (!bytes && url) {
      const reply = await download(attempt, url);
      if (!reply.bytes.length || /html|json/.test(reply.mediaType))
        throw new ProviderError('invalid_response', 'its URL did not give an image');
      bytes = reply.bytes;
      if (reply.mediaType.startsWith('image/')) stated = reply.mediaType;
    }
  } catch (error) {
    if (!(error instanceof ProviderError) || attempt.call.lifetime.cancelled) throw error;
    finishError(attempt, error);
    adjuster(attempt.log.adjustments, 'download')(`images[${index}].bytes`, 'dropped', error.message);
  }
  const named = mediaTypeOfFormat(/\.(\w+)(\?|$)/.exec(url ?? '')?.[1]);
  const mediaType = (bytes && mediaTypeOfBytes(bytes, 'image')) || stated || named || 'image/png';
  return { mediaType, ...compact({ bytes, url, revisedPrompt: decoded.revisedPrompt }) };
}

export async function image(invocation: Invocation, given: JsonObject): Promise<ImageResult> {
  const optional = { n: N, size: STRING, aspect_ratio: STRING, images: ['a list', Array.isArray] as FieldRule };
  const request = checkRequest<ImageRequest>(given, { prompt: TEXT }, optional);
  const { model, extra_body, images: sources = [], mask, n, ...fields } = request;
  if ('image' in fields) refuse('image', 'is not a field. Give the images to edit as a list in images.');
  if (mask && !sources.length) refuse('mask', 'needs an image to edit in images.');
  const files = Object.fromEntries(sources.map((source, i) => [`images[${i}]`, source]));
  const uploads = await readUploads(mask ? { ...files, mask } : files, 'image');
  const inputs = { images: uploads.slice(0, sources.length), ...(mask && { mask: uploads.at(-1) }) };

  const wanted = n ?? 1;
  const images: GeneratedImage[] = [];
  const texts: string[] = [];
  let total: OperationResult | undefined;
  let shortfall = 'the provider gave no more';
  const report = (status?: string): void =>
    observe(() => invocation.onProgress?.({ done: images.length, total: wanted, ...compact({ status }) }));

  /** Makes one request, and returns how many images it asked for. */
  async function makeSome(most: number): Promise<number> {
    const { result, attempt, count } = await executePaid(invocation, {
      name: 'image',
      model,
      uploads,
      extraBody: extra_body,
      onStatus: report,
      async run(runner, codec) {
        const count = Math.min(most, codec.maxImages ?? Infinity);
        const result = await runner.run(codec, { ...fields, ...inputs, ...(n && { n: count }) });
        result.images = result.images.filter(({ base64, url }) => base64 || url);
        if (!result.images.length) throw new ProviderError('invalid_response', 'The reply holds no image.');
        return { result, attempt: runner.attempt, count };
      },
    });
    images.push(...(await Promise.all(result.images.map((one, i) => withBytes(one, images.length + i, attempt)))));
    if (result.text) texts.push(result.text);
    total = addUp(total, result);
    report();
    return count;
  }

  try {
    for (let asked = 0; asked < wanted; ) asked += await makeSome(wanted - asked);
  } catch (error) {
    // The images so far have been paid for.
    if (!total || !(error instanceof ProviderError) || invocation.call.lifetime.cancelled) throw error;
    shortfall = error.message;
  }
  const result = total as unknown as OperationResult;
  if (images.length < wanted)
    adjuster(result.adjustments, result.provider)('n', 'changed', `${images.length} of ${wanted} made: ${shortfall}`);
  return { images, ...compact({ text: texts.join('\n') || undefined }), ...result };
}
