import { type Adjustment, type BegunReply, ProviderError, type WireTap } from '@hermes/provider-core';

/** Events are held only until the next one that the client reports, so this is reached by a flood alone. */
const MOST_HELD = 64 * 1024 * 1024;

function withAdjustments(json: string, adjustments: readonly Adjustment[]): string {
  if (!adjustments.length || !/^\s*\{\s*"/.test(json)) return json;
  return `${json.slice(0, json.lastIndexOf('}'))},"adjustments":${JSON.stringify(adjustments)}}`;
}

/** The reply of one attempt at a target of the caller's own protocol, kept in that target's own words. */
export class Relay implements WireTap {
  /** The body and the text in it, if the reply came whole. */
  whole: { json: string; text: string } | undefined;
  hasEvents = false;
  #held = '';

  /** Without `frame`, the caller wants no events. `own` holds the gateway's adjustments. */
  constructor(
    private readonly reply: BegunReply,
    private readonly own: readonly Adjustment[],
    private readonly frame?: (data: string, name: string | undefined) => string,
  ) {}

  #annotated(json: string, known = this.reply.partial()): string {
    return withAdjustments(json, [...this.own, ...known.adjustments]);
  }

  body(text: string): void {
    const known = this.reply.partial();
    this.whole = { json: this.#annotated(text, known), text: known.text };
  }

  event(data: string, name: string | undefined): void {
    if (!this.frame) return;
    const first = !this.hasEvents;
    this.hasEvents = true;
    this.#held += this.frame(first ? this.#annotated(data) : data, name);
    if (this.#held.length > MOST_HELD)
      throw new ProviderError('invalid_response', 'The server sent over 64 MiB with no output.', { retryable: false });
  }

  /** The framed events that have come since the last time. */
  take(): string {
    const held = this.#held;
    this.#held = '';
    return held;
  }
}
