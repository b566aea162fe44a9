// The content of a finished message or reasoning item.
import type { JsonObject } from '@hermes/provider-core';
import { asObjects, asString, compact } from '@hermes/provider-core/json';
import type { ReplySink } from '@hermes/provider-core/protocol';
import { annotate, toLogprobs } from '../openai-annotations.js';

/** What a stream has already given of an item. */
export interface Streamed {
  streamed?: boolean;
  /** Where its text begins in the reply's. */
  start?: number;
  annotations?: JsonObject[];
  hadLogprobs?: boolean;
}

const isText = ({ type = 'text' }: JsonObject): boolean => /(^|_)text$|^refusal$/.test(asString(type));

export function closeMessage(wire: JsonObject, item: Streamed, sink: ReplySink): void {
  const start = item.start ?? sink.written().length;
  const content = asObjects(wire.content);
  let offset = start;
  for (const part of content) {
    if (!isText(part)) {
      sink.unknown(part);
      continue;
    }
    const text = asString(part.text ?? part.refusal);
    if (!item.streamed) sink.text(text);
    annotate(asObjects(part.annotations), text, offset, sink);
    sink.endPart();
    if (!item.hadLogprobs) sink.logprobs(toLogprobs(part.logprobs));
    offset += text.length;
  }
  let annotations = content.flatMap((part) => asObjects(part.annotations));
  if (!annotations.length && item.annotations) {
    annotations = item.annotations;
    annotate(annotations, content.map((part) => asString(part.text)).join(''), start, sink);
  }
  // The text goes back as one piece, which the offsets of a later piece would not fit.
  const kept = annotations.length && content.length < 2 ? annotations : undefined;
  sink.endText(compact({ phase: wire.phase ?? undefined, annotations: kept }));
  sink.endPart();
}

export function closeReasoning(wire: JsonObject, item: Streamed, sink: ReplySink): void {
  for (const part of item.streamed ? [] : [...asObjects(wire.summary), ...asObjects(wire.content)]) {
    if (isText(part)) sink.reasoning(asString(part.text));
    else sink.unknown(part);
    sink.endPart();
  }
  sink.endPart();
}
