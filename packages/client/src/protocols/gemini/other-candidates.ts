import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects } from '@hermes/provider-core/json';
import { type ReplySink, replyJson } from '@hermes/provider-core/protocol';

const isPlainText = (part: JsonObject | undefined): part is { text: string } =>
  typeof part?.text === 'string' && Object.keys(part).length === 1;

/** Further answers to the same request, which must not mix with the first. Each becomes an `unknown` part. */
export class OtherCandidates {
  readonly #candidates = new Map<unknown, { fields: JsonObject; parts: JsonObject[] }>();

  constructor(private readonly sink: ReplySink) {}

  add(index: unknown, fragment: JsonObject): void {
    this.sink.hold(replyJson(fragment).length);
    const { fields, parts = [] } = this.#candidates.get(index) ?? {};
    for (const part of asObjects(asObject(fragment.content).parts)) {
      const last = parts.at(-1);
      if (isPlainText(last) && isPlainText(part)) last.text += part.text;
      else parts.push({ ...part });
    }
    this.#candidates.set(index, { fields: { ...fields, ...fragment, index }, parts });
  }

  close(): void {
    for (const { fields, parts } of this.#candidates.values())
      this.sink.unknown({ ...fields, content: { role: 'model', parts } });
  }
}
