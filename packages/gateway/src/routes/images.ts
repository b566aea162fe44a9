import type { GeneratedImage } from '@hermes/provider-client';
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asString } from '@hermes/provider-core/json';
import { fromBase64, toBase64 } from '@hermes/provider-core/operations';
import { Refusal } from '@hermes/provider-dialects';
import { sizeOfInput } from '../limits/meter.js';
import type { Visit } from '../visit.js';
import { perform, readForm } from './operation.js';

/** What OpenAI bills for a square image of high quality. It stands in where a provider counts no tokens. */
const TOKENS_PER_IMAGE = 4160;
/** The number of images, as OpenAI, fal, Replicate and SiliconFlow name it. Each passes through to the provider. */
const COUNTS = ['n', 'num_images', 'num_outputs', 'batch_size'];
/** More than any provider makes in one call. It keeps a budget's sums finite. */
const MOST_IMAGES = 10_000;

/** An image to edit: a form's file, or a data URL in JSON. The gateway fetches nothing for a caller. */
function fileOf(given: unknown): Blob | Uint8Array {
  if (given instanceof Blob) return given;
  const url = asString(asObject(given).image_url ?? asObject(given).url ?? given);
  if (/^data:[^,]*;base64,/.test(url)) return fromBase64(url.slice(url.indexOf(',') + 1));
  throw new Refusal(400, 'invalid_value', 'An image must be an uploaded file or a base64 data URL.', 'image');
}

function itemOf({ bytes, url, mediaType, revisedPrompt }: GeneratedImage, asUrl: boolean): JsonObject {
  if (!bytes || (asUrl && url)) return { url, revised_prompt: revisedPrompt };
  const base64 = toBase64(bytes);
  const image = asUrl ? { url: `data:${mediaType};base64,${base64}` } : { b64_json: base64 };
  return { ...image, revised_prompt: revisedPrompt };
}

async function answer(visit: Visit, body: JsonObject, isEdit: boolean): Promise<void> {
  const { response_format, image, images: listed, mask, ...rest } = body;
  const images = [image ?? listed ?? []].flat().map(fileOf);
  if (isEdit && !images.length) throw new Refusal(400, 'invalid_value', 'An edit needs an image.', 'image');
  const count = Math.min(Math.max(1, ...COUNTS.map((name) => Math.floor(Number(rest[name]) || 1))), MOST_IMAGES);
  const size = {
    inputTokens: sizeOfInput(asString(rest.prompt).length).inputTokens + images.length * TOKENS_PER_IMAGE,
    outputTokens: count * TOKENS_PER_IMAGE,
    requests: count,
  };
  const fields = { ...rest, images, mask: mask == null ? undefined : fileOf(mask) };
  const result = await perform(visit, fields, size, visit.settings.client.image);
  const { inputTokens = 0, outputTokens = 0 } = result.usage;
  const reply = {
    created: Math.floor(Date.now() / 1000),
    data: result.images.map((one) => itemOf(one, response_format === 'url')),
    output_format: result.images[0]?.mediaType.replace(/.*\//, ''),
    ...result.about,
    usage: { input_tokens: inputTokens, output_tokens: outputTokens, total_tokens: inputTokens + outputTokens },
  };
  visit.sendJson(JSON.stringify(reply));
}

export async function generations(visit: Visit): Promise<void> {
  return answer(visit, await visit.json(), false);
}

export async function edits(visit: Visit): Promise<void> {
  const isJson = visit.exchange.header('content-type')?.includes('json');
  return answer(visit, await (isJson ? visit.json() : readForm(visit)), true);
}
