import { refuse } from '@hermes/provider-core/hooks';
import {
  dataUrl,
  dropUnsent,
  type ImageCodec,
  pixelsOf,
  readImages,
  type TranscribeCodec,
  timedTranscribe,
} from '@hermes/provider-core/operations';

/** Together has its own names for the size and for base64, and edits at the same path. */
export const image: ImageCodec = {
  async run({ images, mask, size, aspect_ratio, ...fields }, { model, send, adjust }) {
    if (mask) refuse('mask', 'cannot be sent to Together.');
    dropUnsent({ aspect_ratio }, adjust);
    const urls = images.map(dataUrl);
    const sources = urls.length > 1 ? { reference_images: urls } : { image_url: urls[0] };
    const json = { model, ...fields, ...pixelsOf(size), ...sources, response_format: 'base64' };
    return readImages((await send({ path: '/images/generations', json })).json());
  },
};

/** Together answers only in JSON. */
export const transcribe: TranscribeCodec = {
  run: (request, context) =>
    timedTranscribe.run(
      request.response_format === 'text' ? { ...request, response_format: 'json' } : request,
      context,
    ),
};
