import { ProviderError, type WireTap } from '@hermes/provider-core';
import { isObject, parseExact, parseJson } from '@hermes/provider-core/json';
import type { ReplyDecoder } from '@hermes/provider-core/protocol';
import { createParser, type EventSourceMessage, type EventSourceParser, type ParseError } from 'eventsource-parser';
import { createTextDecoder } from '#platform';
import { holdsError } from '../../../attempt/send-for-json.js';
import { EventParser } from '../../../protocols/event-parser.js';
import { LIMITS, overLimit } from '../../../transport/limits.js';
import type { BodyReader } from '../../../transport/types.js';
import type { Reply } from './reply.js';

/** A shortcut's pattern only pays on a small event. */
const LONGEST_SHORTCUT = 2048;
/** What holding one line costs, in characters. */
const LINE_COST = 64;

/** Gives one parsed event to its decoder, unless it is an error. */
export function feed(event: unknown, decoder: ReplyDecoder, reply: Reply): void {
  if (!isObject(event))
    throw new ProviderError('invalid_response', 'The stream holds an event that is not valid JSON.');
  if (holdsError(event)) reply.fail(event);
  decoder.event?.(event);
}

/** Reads a reply that comes as server-sent events. */
export class EventReader implements BodyReader<void> {
  readonly #utf8 = createTextDecoder();
  readonly #parser: EventSourceParser;
  readonly #events = new EventParser();
  /** The start of the body, kept until an event shows that it is a stream. */
  #head: string | undefined = '';
  /** What the parser holds of an unfinished event, or -1 just after one has ended. */
  #pending = 0;

  constructor(
    private readonly decoder: ReplyDecoder,
    private readonly reply: Reply,
    private readonly tap: WireTap | undefined,
  ) {
    this.#parser = createParser({ onEvent: (event) => this.#onEvent(event), onError: (error) => this.#onError(error) });
  }

  write(chunk: Uint8Array): boolean {
    const text = this.#utf8.write(chunk);
    if (this.#head !== undefined && this.#head.length < LONGEST_SHORTCUT) this.#head += text;
    // The parser joins an unfinished line to all that it gets next, so the end of that line goes in alone.
    const cut = text.length > LONGEST_SHORTCUT ? text.indexOf('\n') + 1 : 0;
    if (cut) this.#parser.feed(text.slice(0, cut));
    this.#parser.feed(cut ? text.slice(cut) : text);
    this.#pending = this.#pending < 0 ? 0 : this.#pending + text.length + LINE_COST * text.split(/[\r\n]/).length;
    if (this.#pending > LIMITS.event) throw overLimit('event');
    return this.reply.ended;
  }

  end(): void {
    if (!this.reply.ended) this.#parser.feed('\n\n');
    if (this.#head && !/^(:|event:|data:|id:|retry:)/.test(this.#head)) this.reply.fail(this.#head);
    this.decoder.close?.();
  }

  #onEvent({ data, event }: EventSourceMessage): void {
    this.#head = undefined;
    this.#pending = -1;
    if (data.length > LIMITS.event) throw overLimit('event');
    if (this.reply.ended) return;
    const isSmall = data.length < LONGEST_SHORTCUT && event !== 'error';
    const repeated = isSmall ? this.#events.repeat(data) : undefined;
    if (!repeated && isSmall && this.decoder.shortcut?.(data)) this.tap?.event(data, event);
    else this.#decode(repeated ?? (isSmall ? this.#events.parse(data) : parseExact(data)), data, event);
  }

  #decode(parsed: unknown, data: string, name: string | undefined): void {
    if (name === 'error') this.reply.fail(parsed ?? data);
    if (parsed === undefined && data.trim() === '[DONE]') this.decoder.done?.();
    else if (isObject(parsed) || (data.trim() && !/^(ping|keep-?alive|heartbeat)$/.test(name ?? data)))
      feed(parsed, this.decoder, this.reply);
    if (isObject(parsed)) this.tap?.event(data, name);
  }

  /** A server that fails in mid-stream may write its error as a bare line of JSON. */
  #onError({ line }: ParseError): void {
    const bare = line?.startsWith('{') && parseJson(line);
    if (isObject(bare) && holdsError(bare)) this.reply.fail(bare);
  }
}
