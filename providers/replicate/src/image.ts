import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse, sameOrigin } from '@hermes/provider-core/hooks';
import { asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import {
  type CodecContext,
  dataUrl,
  type ImageCodec,
  nearestRatio,
  pathSegment,
  pixelsOf,
  type Upload,
  withExtra,
} from '@hermes/provider-core/operations';

const RATIOS = ['1:1', '16:9', '9:16', '4:3', '3:4', '3:2', '2:3'];
/** Each model names its own inputs, and ignores those that it does not know. The usual one is `image`. */
const IMAGE_FIELDS: [models: RegExp, field: string][] = [
  [/kontext/, 'input_image'],
  [/nano-banana|seedream/, 'image_input'],
  [/flux-2|gpt-image/, 'input_images'],
];
const TAKES_LIST = /^image_input$|s$/;

function sourceFields(images: Upload[], { model, providerOptions }: CodecContext): JsonObject {
  if (!images.length) return {};
  const field =
    asString(providerOptions.imageField) || IMAGE_FIELDS.find(([models]) => models.test(model))?.[1] || 'image';
  const urls = images.map(dataUrl);
  if (TAKES_LIST.test(field)) return { [field]: urls };
  if (urls.length > 1)
    refuse('images', `must be one image for ${model}. Set providerOptions.imageField if it takes a list.`);
  return { [field]: urls[0] };
}

const pending = ({ status }: JsonObject): string | undefined =>
  status === 'starting' || status === 'processing' ? status : undefined;

export const image: ImageCodec = {
  // The limit of Replicate's own SDK for files that are sent inline.
  maxUploadBytes: 10_000_000,
  async run({ images, mask, n, size, ...fields }, context) {
    const { model, baseUrl, extra, send, poll, adjust } = context;
    const [, owner = '', name = '', version] =
      /^([^/:]+)\/([^/:]+)(?::(\w+))?$/.exec(model) ?? refuse('model', 'must be owner/name or owner/name:version.');
    const input = {
      ...pixelsOf(size),
      aspect_ratio: fields.aspect_ratio ?? nearestRatio(size, RATIOS, adjust),
      ...fields,
      num_outputs: n,
      ...sourceFields(images, context),
      mask: mask && dataUrl(mask),
    };
    const path = version
      ? '/predictions'
      : `/models/${pathSegment(owner, 'model')}/${pathSegment(name, 'model')}/predictions`;
    const json = { version, input: withExtra(input, isObject(extra.input) ? extra.input : extra) };
    const reply = await send({ path, json: withExtra(json, isObject(extra.input) ? extra : {}), hasExtra: true });
    // A prediction that has failed holds an `error`, which is read below.
    let prediction = asObject(parseJson(reply.text()) ?? reply.json());
    if (pending(prediction)) {
      const { get, cancel } = asObject(prediction.urls);
      const own = `/predictions/${pathSegment(asString(prediction.id), 'id')}`;
      // Behind a proxy, the prediction's URLs point past it.
      const at = (url: unknown, usual: string): string => (sameOrigin(asString(url), baseUrl) ? asString(url) : usual);
      prediction = await poll({
        path: at(get, own),
        pending,
        cancel: { path: at(cancel, `${own}/cancel`), method: 'POST' },
      });
    }
    const { id, status, error, output } = prediction;
    if (status !== 'succeeded') {
      const message = asString(error) || `The prediction ended as ${asString(status) || 'nothing'}.`;
      throw new ProviderError(/nsfw|flagged|sensitive/i.test(message) ? 'content_filter' : 'server', message);
    }
    const urls = (isObject(output) ? Object.values(output) : [output]).flat().map(asString);
    return {
      images: urls.filter((url) => /^(https?|data):/.test(url)).map((url) => ({ url })),
      response: { id: asString(id) || undefined },
    };
  },
};
