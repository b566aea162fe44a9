import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { asObjects, asString } from '@hermes/provider-core/json';
import {
  type CodecContext,
  dataUrl,
  type ImageCodec,
  nearestRatio,
  pathSegment,
  pixelsOf,
} from '@hermes/provider-core/operations';

/** These models take a shape, and ignore a size in pixels. */
const TAKES_RATIO = /nano-banana|imagen|gemini|kontext|ultra/;
const RATIOS = ['1:1', '16:9', '9:16', '4:3', '3:4'];
/** These take a list of images to edit, even of one. */
const TAKES_LIST = /\/edit|multi|edit-plus/;

/** Waits for a queued request, and gives its output. */
async function outputOf(ticket: JsonObject, { model, baseUrl, send, poll }: CodecContext): Promise<JsonObject> {
  // A request belongs to its application, which is the model's id without any further path.
  const application = model.split('/').slice(0, /^(workflows|comfy)\//.test(model) ? 3 : 2);
  const request = `/${application.join('/')}/requests/${pathSegment(asString(ticket.request_id), 'request_id')}`;
  // Behind a proxy, the ticket's URLs point past it.
  const at = (url: unknown, usual: string): string => (sameOrigin(asString(url), baseUrl) ? asString(url) : usual);
  const state = await poll({
    path: at(ticket.status_url, `${request}/status`),
    pending: ({ status, queue_position }) =>
      status === 'IN_QUEUE'
        ? `queued${queue_position ? ` behind ${queue_position}` : ''}`
        : status === 'IN_PROGRESS'
          ? 'running'
          : undefined,
    cancel: { path: at(ticket.cancel_url, `${request}/cancel`), method: 'PUT' },
  });
  if (state.error) throw new ProviderError('server', asString(state.error) || JSON.stringify(state.error));
  return (await send({ path: at(ticket.response_url, request) })).json();
}

export const image: ImageCodec = {
  async run({ images, mask, n, size, ...fields }, context) {
    const { model, send, adjust } = context;
    const urls = images.map(dataUrl);
    const json = {
      ...(TAKES_RATIO.test(model)
        ? { aspect_ratio: nearestRatio(size, RATIOS, adjust) }
        : { image_size: pixelsOf(size) }),
      ...fields,
      num_images: n,
      ...(urls.length > 1 || (urls.length && TAKES_LIST.test(model)) ? { image_urls: urls } : { image_url: urls[0] }),
      mask_url: mask && dataUrl(mask),
    };
    const path = model.split('/').reduce((joined, part) => `${joined}/${pathSegment(part, 'model')}`, '');
    const first = (await send({ path, json })).json();
    // With `https://fal.run` as the base URL there is no queue, and the output comes at once.
    const output = first.images || first.image || !first.request_id ? first : await outputOf(first, context);
    const flagged = [output.has_nsfw_concepts].flat();
    // A flagged image is replaced with a black one.
    const given = asObjects([output.images ?? output.image].flat());
    const kept = given.filter((_, i) => flagged[i] !== true);
    if (given.length && !kept.length)
      throw new ProviderError('content_filter', "fal's safety checker blocked the image.");
    return {
      images: kept.map(({ url, content_type }) => ({
        url: asString(url),
        mediaType: /^image\/.*/.exec(asString(content_type))?.[0],
      })),
      text: asString(output.description) || undefined,
      response: { id: asString(first.request_id) || undefined },
    };
  },
};
