import { ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObjects } from '@hermes/provider-core/json';
import { dataUrl, dropUnsent, type ImageCodec, nearestRatio, readImages } from '@hermes/provider-core/operations';

const RATIOS = ['1:1', '16:9', '9:16', '4:3', '3:4', '3:2', '2:3', '2:1', '1:2'];

/** xAI refuses `size`, and takes the images to edit as JSON, not as a form. */
export const image: ImageCodec = {
  maxImages: 10,
  async run({ prompt, images, mask, n, size, aspect_ratio, quality, output_format, user, ...others }, context) {
    const { model, send, adjust } = context;
    if (mask) refuse('mask', 'cannot be sent to xAI.');
    dropUnsent({ ...others, size: aspect_ratio && size }, adjust);
    const sources = images.map((upload) => ({ type: 'image_url', url: dataUrl(upload) }));
    const json = {
      ...{ model, prompt, n, quality, output_format, user },
      aspect_ratio: aspect_ratio ?? nearestRatio(size, RATIOS, adjust),
      ...(sources.length > 1 ? { images: sources } : { image: sources[0] }),
      response_format: 'b64_json',
    };
    const body = (await send({ path: images.length ? '/images/edits' : '/images/generations', json })).json();
    const given = asObjects(body.data);
    const data = given.filter((item) => item.respect_moderation !== false);
    if (given.length && !data.length) throw new ProviderError('content_filter', "xAI's moderation blocked the image.");
    return readImages({ ...body, data });
  },
};
