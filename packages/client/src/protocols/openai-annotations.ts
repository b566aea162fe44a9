// Annotations, images and log probabilities, which Chat Completions and Responses write alike.
import type { JsonObject, Media, Source, TokenLogprob } from '@hermes/provider-core';
import { asNumber, asObjects, asString, isObject } from '@hermes/provider-core/json';
import { indexer, type ReplySink, toSource } from '@hermes/provider-core/protocol';

/** Chat Completions nests an annotation's fields under its type. */
function fieldsOf(annotation: JsonObject): JsonObject {
  const nested = annotation[asString(annotation.type)];
  return isObject(nested) ? nested : annotation;
}

export function annotationSource(annotation: JsonObject): Source {
  const { url, title, filename, file_id } = fieldsOf(annotation);
  return toSource(url, title ?? filename ?? file_id);
}

/** Adds the annotations of `text`, which begins at `offset` in the reply's text. */
export function annotate(annotations: JsonObject[], text: string, offset: number, sink: ReplySink): void {
  if (!annotations.length) return;
  const toIndex = indexer(text, 'characters');
  for (const annotation of annotations) {
    const source = annotationSource(annotation);
    const { start_index, end_index, index, content } = fieldsOf(annotation);
    // A file's citation marks a point. A page's annotation may mark nothing, with no offsets or with two zeros.
    const point = source.url ? undefined : asNumber(index);
    const [start, end] = [asNumber(start_index) ?? point ?? 0, asNumber(end_index) ?? point ?? 0];
    const quote = asString(content) || undefined;
    if (!source.url && !source.title) sink.unknown(annotation);
    else if (end <= start && point === undefined) sink.source(source);
    else sink.cite({ ...source, quote, start: offset + toIndex(start), end: offset + toIndex(end) });
  }
}

/** Lists each page or file among the results of a search. */
export function addResults(results: unknown, sink: ReplySink): void {
  for (const { url, link, title, filename } of asObjects(results))
    sink.source(toSource(url ?? link, title ?? filename));
}

/** An image at a link or in a data URL. */
export function imageAt(url: string): Media {
  const [head, mediaType] = /^data:([^;,]+)[^,]{0,100};base64,/.exec(url.slice(0, 256)) ?? [];
  if (head && mediaType) return { mediaType, base64: url.slice(head.length) };
  const extension = /\.(gif|webp|jpe?g)($|[?#])/i.exec(url)?.[1]?.toLowerCase() ?? 'png';
  return { mediaType: `image/${extension.replace('jpg', 'jpeg')}`, url };
}

export function toLogprobs(tokens: unknown): TokenLogprob[] {
  return asObjects(tokens).map((each) => ({
    ...each,
    token: asString(each.token),
    logprob: asNumber(each.logprob) ?? 0,
  }));
}
