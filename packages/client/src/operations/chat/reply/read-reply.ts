import type { ChatResult, WireTap } from '@hermes/provider-core';
import { parseExact } from '@hermes/provider-core/json';
import type { ReplyDecoder } from '@hermes/provider-core/protocol';
import type { ResponseInfo } from '../../../attempt/classify.js';
import { parseBody } from '../../../attempt/send-for-json.js';
import { LIMITS, overLimit } from '../../../transport/limits.js';
import type { BodyReader } from '../../../transport/types.js';
import { TextReader } from '../../../transport/whole-body.js';
import { EventReader, feed } from './event-reader.js';
import type { Reply } from './reply.js';

/** White space, which some servers send to keep a connection alive, and the bytes of a byte-order mark. */
const PADDING = new Set([0x20, 0x0a, 0x0d, 0x09, 0xef, 0xbb, 0xbf]);
const OPENS_WHOLE_BODY = new Set([...'{[<'].map((character) => character.charCodeAt(0)));

function readWhole(decoder: ReplyDecoder, reply: Reply, response: ResponseInfo, tap?: WireTap): BodyReader<void> {
  return new TextReader('body', (text) => {
    const body = parseBody(text, response, parseExact);
    if (Array.isArray(body)) {
      // Gemini streams one JSON list when server-sent events are off.
      for (const event of body) feed(event, decoder, reply);
      decoder.close?.();
    } else {
      decoder.body(body);
      reply.end();
      tap?.body(text);
    }
  });
}

function readBytes(decoder: ReplyDecoder, reply: Reply): BodyReader<void> {
  return {
    write(chunk) {
      decoder.bytes?.(chunk);
      return reply.ended;
    },
    end: () => decoder.close?.(),
  };
}

/** Reads a reply in whichever form it comes: the first byte says, since servers mislabel and ignore `stream`. */
export class ReplyReader implements BodyReader<ChatResult> {
  #reader: BodyReader<void> | undefined;
  #bytes = 0;

  constructor(
    private readonly decoder: ReplyDecoder,
    private readonly reply: Reply,
    private readonly response: ResponseInfo,
    private readonly tap?: WireTap,
  ) {
    const isBinary = decoder.bytes && !/[/+](json|html|plain)\b/.test(String(response.headers['content-type']));
    if (isBinary) this.#reader = readBytes(decoder, reply);
    reply.thinkTags = decoder.thinkTags === true;
  }

  write(chunk: Uint8Array): boolean {
    this.#bytes += chunk.length;
    if (!this.#reader) return this.#begin(chunk);
    if (this.#bytes > LIMITS.stream) throw overLimit('stream');
    return this.#reader.write(chunk);
  }

  #begin(chunk: Uint8Array): boolean {
    const { decoder, reply, tap } = this;
    if (this.#bytes > LIMITS.body) throw overLimit('body');
    let start = 0;
    while (PADDING.has(chunk[start] as number)) start++;
    const first = chunk[start];
    if (first === undefined) return false;
    if (OPENS_WHOLE_BODY.has(first)) this.#reader = readWhole(decoder, reply, this.response, tap);
    else this.#reader = decoder.bytes && first === 0 ? readBytes(decoder, reply) : new EventReader(decoder, reply, tap);
    return this.#reader.write(start ? chunk.subarray(start) : chunk);
  }

  end(): ChatResult {
    if (!this.#reader) this.reply.fail('');
    this.#reader.end();
    return this.reply.result();
  }

  sufficient(): boolean {
    return this.reply.reason !== undefined;
  }
}
