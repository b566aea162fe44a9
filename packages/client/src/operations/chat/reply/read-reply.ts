import { type ChatResult, ProviderError, type WireTap } from '@hermes/provider-core';
import { isObject, parseExact, parseJson } from '@hermes/provider-core/json';
import type { ReplyDecoder } from '@hermes/provider-core/protocol';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { createTextDecoder } from '#platform';
import type { ResponseInfo } from '../../../attempt/classify.js';
import { holdsError, parseBody } from '../../../attempt/send-for-json.js';
import { EventParser } from '../../../protocols/event-parser.js';
import { LIMITS, overLimit } from '../../../transport/limits.js';
import type { BodyReader } from '../../../transport/types.js';
import { readText } from '../../../transport/whole-body.js';
import type { Reply } from './reply.js';

/** White space, which some servers send to keep a connection alive, and the bytes of a byte-order mark. */
const PADDING = new Set([0x20, 0x0a, 0x0d, 0x09, 0xef, 0xbb, 0xbf]);
const OPENS_WHOLE_BODY = new Set([...'{[<'].map((character) => character.charCodeAt(0)));
/** A shortcut's pattern only pays on a small event. */
const LONGEST_SHORTCUT = 2048;
/** What holding one line costs, in characters. */
const LINE_COST = 64;

function feed(event: unknown, decoder: ReplyDecoder, reply: Reply): void {
  if (!isObject(event))
    throw new ProviderError('invalid_response', 'The stream holds an event that is not valid JSON.');
  if (holdsError(event)) reply.fail(event);
  decoder.event?.(event);
}

function readWhole(decoder: ReplyDecoder, reply: Reply, response: ResponseInfo, tap?: WireTap): BodyReader<void> {
  return readText('body', (text) => {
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

function readEvents(decoder: ReplyDecoder, reply: Reply, tap?: WireTap): BodyReader<void> {
  const utf8 = createTextDecoder();
  const events = new EventParser();
  /** The start of the body, kept until an event shows that it is a stream. */
  let head: string | undefined = '';
  /** What the parser holds of an unfinished event, or -1 just after one has ended. */
  let pending = 0;

  function onEvent({ data, event }: EventSourceMessage): void {
    head = undefined;
    pending = -1;
    if (data.length > LIMITS.event) throw overLimit('event');
    if (reply.ended) return;
    const isSmall = data.length < LONGEST_SHORTCUT && event !== 'error';
    const repeated = isSmall ? events.repeat(data) : undefined;
    if (!repeated && isSmall && decoder.shortcut?.(data)) {
      tap?.event(data, event);
      return;
    }
    const parsed = repeated ?? (isSmall ? events.parse(data) : parseExact(data));
    if (event === 'error') reply.fail(parsed ?? data);
    if (parsed === undefined && data.trim() === '[DONE]') decoder.done?.();
    else if (isObject(parsed) || (data.trim() && !/^(ping|keep-?alive|heartbeat)$/.test(event ?? data)))
      feed(parsed, decoder, reply);
    if (isObject(parsed)) tap?.event(data, event);
  }

  const parser = createParser({
    onEvent,
    onError(error) {
      // A server that fails in mid-stream may write its error as a bare line of JSON.
      const bare = error.line?.startsWith('{') && parseJson(error.line);
      if (isObject(bare) && holdsError(bare)) reply.fail(bare);
    },
  });
  return {
    write(chunk) {
      const text = utf8.write(chunk);
      if (head !== undefined && head.length < LONGEST_SHORTCUT) head += text;
      parser.feed(text);
      pending = pending < 0 ? 0 : pending + text.length + LINE_COST * text.split(/[\r\n]/).length;
      if (pending > LIMITS.event) throw overLimit('event');
      return reply.ended;
    },
    end() {
      if (!reply.ended) parser.feed('\n\n');
      if (head && !/^(:|event:|data:|id:|retry:)/.test(head)) reply.fail(head);
      decoder.close?.();
    },
  };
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
export function readReply(
  decoder: ReplyDecoder,
  reply: Reply,
  response: ResponseInfo,
  tap?: WireTap,
): BodyReader<ChatResult> {
  const isBinary = decoder.bytes && !/[/+](json|html|plain)\b/.test(String(response.headers['content-type']));
  let reader = isBinary ? readBytes(decoder, reply) : undefined;
  let bytes = 0;
  reply.thinkTags = decoder.thinkTags === true;
  return {
    write(chunk) {
      bytes += chunk.length;
      if (bytes > (reader ? LIMITS.stream : LIMITS.body)) throw overLimit(reader ? 'stream' : 'body');
      if (reader) return reader.write(chunk);
      const start = chunk.findIndex((byte) => !PADDING.has(byte));
      if (start < 0) return false;
      if (OPENS_WHOLE_BODY.has(chunk[start] ?? 0)) reader = readWhole(decoder, reply, response, tap);
      else reader = decoder.bytes && chunk[start] === 0 ? readBytes(decoder, reply) : readEvents(decoder, reply, tap);
      return reader.write(start ? chunk.subarray(start) : chunk);
    },
    end() {
      if (!reader) reply.fail('');
      reader?.end();
      return reply.result();
    },
    sufficient: () => reply.reason !== undefined,
  };
}
