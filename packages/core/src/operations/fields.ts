// Small translations that many codecs need.
import type { Adjust } from '../adjustment.js';
import { refuse } from '../errors.js';
import { asNumber, asObject, asObjects, asString, compact, isObject, type JsonObject } from '../json.js';
import { billedCost } from '../reply-helpers.js';
import type { Decoded, TimedText } from './codec.js';

/** `body` with `extra` over it. Objects merge, so that one nested setting does not wipe out the others. */
export function withExtra(body: JsonObject, extra: JsonObject | undefined): JsonObject {
  const merged = Object.entries(extra ?? {}).map(([name, value]) => {
    const own = Object.hasOwn(body, name) ? body[name] : undefined;
    return [name, isObject(own) && isObject(value) ? withExtra(own, value) : value];
  });
  return { ...body, ...Object.fromEntries(merged) };
}

/** A model, voice or job id as part of a URL's path. It cannot climb out of its place. */
export function pathSegment(value: string, field: string): string {
  if (/^\.{0,2}$/.test(value)) refuse(field, 'cannot be part of a URL.');
  return encodeURIComponent(value.toWellFormed());
}

/** The id, model, token counts and cost in a reply that names them as OpenAI does. */
export function describedBy(body: JsonObject): Decoded {
  const usage = asObject(body.usage);
  const outputTokens = asNumber(usage.output_tokens ?? usage.completion_tokens) || undefined;
  const total = outputTokens ? undefined : usage.total_tokens;
  return {
    usage: { inputTokens: asNumber(usage.input_tokens ?? usage.prompt_tokens ?? total), outputTokens },
    response: {
      id: asString(body.id) || undefined,
      model: asString(body.model) || undefined,
      cost: billedCost(usage),
    },
  };
}

/** The items of a list that have a `start` and an `end`, with the text in `field`. */
export function timedTexts(items: unknown, field = 'text'): TimedText[] | undefined {
  const timed = asObjects(items).flatMap(({ [field]: text, start, end }) =>
    typeof start === 'number' && typeof end === 'number' ? [{ text: asString(text), start, end }] : [],
  );
  return timed.length ? timed : undefined;
}

/** The width and height in a size such as `1024x768`. `auto` has neither. */
export function pixelsOf(size: string | undefined): { width: number; height: number } | undefined {
  if (size === undefined || size === 'auto') return undefined;
  const [, width, height] = /^([1-9]\d*)x([1-9]\d*)$/i.exec(size) ?? refuse('size', 'must look like 1024x1024.');
  return { width: Number(width), height: Number(height) };
}

/** The nearest of `ratios` to a size, for a vendor that takes a shape and no pixels. */
export function nearestRatio(size: string | undefined, ratios: readonly string[], adjust: Adjust): string | undefined {
  const pixels = pixelsOf(size);
  if (!pixels) return undefined;
  const distance = (ratio: string): number => {
    const [across = 1, down = 1] = ratio.split(':').map(Number);
    return Math.abs(Math.log((across / down) * (pixels.height / pixels.width)));
  };
  const nearest = ratios.reduce((best, ratio) => (distance(ratio) < distance(best) ? ratio : best));
  adjust('size', 'changed', `it is sent as the aspect ratio ${nearest}`);
  return nearest;
}

/** Lists as dropped each of these fields that the caller gave. */
export function dropUnsent(fields: JsonObject, adjust: Adjust): void {
  for (const name in compact(fields)) adjust(name, 'dropped', 'this provider has no such field');
}

/** A value for a field that the vendor requires, listed as added if the caller gave none. */
export function orDefault<T>(value: T | undefined, field: string, usual: T, adjust: Adjust): T {
  if (value === undefined) adjust(field, 'added', `this provider requires it, so it is ${usual}`);
  return value ?? usual;
}

/** Whether a transcript is to be subtitles, so that the vendor must give timings. */
export const wantsSubtitles = ({ response_format }: { response_format?: string }): boolean =>
  response_format === 'srt' || response_format === 'vtt';
