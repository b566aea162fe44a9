import { STATUS_CODES } from 'node:http';
import { dataEvent } from '@hermes/provider-dialects';
import { openAiBody } from '../dialects/built-in.js';
import type { Answer, Chunk, Dialect, Failure, StreamParts } from '../dialects/dialect.js';
import type { RecordedRequest } from './recorded-request.js';
import type { ReplyOptions } from './reply.js';

/** A reply as it goes on the wire. */
export interface Plan {
  status: number;
  type: string;
  chunks: Chunk[];
  /** Written over and over after `chunks`. */
  forever?: Chunk;
}

const JSON_TYPE = 'application/json';
const FLOOD_BYTES = 65_536;

const words = (text: ReplyOptions['text'] = []): readonly string[] =>
  typeof text === 'string' ? (text.match(/\s*\S+|\s+/g) ?? []) : text;

function thirds(text: string): string[] {
  const characters = [...text];
  const size = Math.ceil(characters.length / 3);
  return [0, 1, 2].map((n) => characters.slice(n * size, (n + 1) * size).join('')).filter(Boolean);
}

function answerOf(reply: ReplyOptions, model: string, serial: number): Answer {
  const toolCalls = (reply.toolCalls ?? []).map(({ id, name, arguments: value = {} }, index) => ({
    id: id ?? `call_${serial}_${index}`,
    name,
    arguments: thirds(typeof value === 'string' ? value : JSON.stringify(value)),
  }));
  return {
    id: `scripted${serial}`,
    model,
    text: words(reply.text),
    reasoning: words(reply.reasoning),
    signature: reply.signature,
    toolCalls,
    usage: { inputTokens: 10, outputTokens: 5, ...reply.usage },
    finishReason: reply.finishReason ?? (toolCalls.length ? 'tool_calls' : 'stop'),
  };
}

function failureOf({ status: given = 500, error }: ReplyOptions): Failure {
  const status = given < 400 ? 500 : given;
  const { message, code } = typeof error === 'object' ? error : { message: error, code: undefined };
  return { status, code, message: message ?? STATUS_CODES[status] ?? 'Scripted error' };
}

/** A body that is not a stream, in halves, so that a fault can fall inside it. */
function halves(body: unknown): StreamParts {
  const bytes = body instanceof Uint8Array ? body : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  const middle = bytes.length >> 1;
  return { opening: [], output: [bytes.subarray(0, middle)], closing: [bytes.subarray(middle)] };
}

/** Loses the middle of an event and keeps its framing. */
function damaged(event: Chunk): Chunk {
  if (typeof event !== 'string') return event.map((byte, index) => (index === event.length >> 1 ? 0xff & ~byte : byte));
  return event.replace(/^(data: ?)(.*)/m, (_, field: string, data: string) => field + data.slice(0, data.length >> 1));
}

function repeated(chunks: Chunk[]): Chunk {
  const once = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
  if (once.length === 0) throw new Error('A flood needs some output or a body to repeat.');
  return Buffer.alloc(Math.ceil(FLOOD_BYTES / once.length) * once.length, once);
}

/** Turns a scripted reply into bytes, with its fault in place. */
export function planReply(reply: ReplyOptions, request: RecordedRequest, dialect: Dialect, serial: number): Plan {
  const { fault, at = 'middle', body } = reply;
  const failure = failureOf(reply);
  const errorBody = (dialect.error ?? openAiBody)(failure);
  if (reply.redirect) return { status: reply.status ?? 307, type: 'text/plain', chunks: [] };
  if (fault === 'html') {
    const page = `<!DOCTYPE html>\n<html><head><title>Error</title></head><body><h1>${failure.message}</h1></body></html>`;
    return { status: reply.status ?? 200, type: 'text/html', chunks: [page] };
  }
  if (fault === 'error' && !request.stream)
    return { status: 200, type: JSON_TYPE, chunks: [JSON.stringify(errorBody)] };

  const status = fault === 'error' ? 200 : (reply.status ?? (reply.error ? 500 : 200));
  const failed = fault !== 'error' && (status >= 400 || reply.error !== undefined);
  const streamType = dialect.streamType ?? 'text/event-stream';
  const answer = answerOf(reply, request.model, serial);
  let type = JSON_TYPE;
  let parts: StreamParts;
  if (reply.chunks) {
    [type, parts] = [streamType, { opening: [], output: [...reply.chunks], closing: [] }];
  } else if (body !== undefined || failed) {
    if (typeof body === 'string' && /^(data|event):/.test(body)) type = streamType;
    parts = halves(body === undefined ? errorBody : body);
  } else if (request.stream !== (fault === 'wrong-format')) {
    [type, parts] = [streamType, dialect.stream(answer, request.body)];
  } else {
    parts = halves(dialect.json(answer));
  }

  const { opening, output, closing } = parts;
  const all = [...opening, ...output, ...closing];
  const offsets = { request: 0, start: 0, middle: Math.ceil(output.length / 2), end: output.length };
  const cut = typeof at === 'number' ? at : opening.length + offsets[at];
  const before = all.slice(0, cut);
  const plan = (chunks: Chunk[], forever?: Chunk): Plan => ({ status, type, chunks, forever });
  switch (fault) {
    case 'stall':
    case 'reset':
    case 'truncate':
      return plan(before);
    case 'corrupt':
      if (type === JSON_TYPE) return plan([...before, '\0', ...all.slice(cut)]);
      return plan(all.map((chunk, index) => (index === Math.min(cut, all.length - 1) ? damaged(chunk) : chunk)));
    case 'error':
      return plan([...before, dialect.errorEvent?.(failure) ?? dataEvent(errorBody)]);
    case 'flood':
      return type === JSON_TYPE || body !== undefined ? plan([], repeated(all)) : plan(opening, repeated(output));
    case 'endless':
      return plan(type === JSON_TYPE ? ['{"message":"'] : [...opening, 'data: {"text":"'], repeated(['x']));
    default:
      return plan(all);
  }
}
