import { crc32 } from 'node:zlib';
import { CALL } from '../../lib/data.mjs';

export const PATH = /\/converse(-stream)?$/;
export const STREAM_TYPE = 'application/vnd.amazon.eventstream';

const STRING_HEADER = 7;
const header = (name, value) => [Buffer.of(name.length), name, Buffer.of(STRING_HEADER, 0, value.length), value];
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const uint32 = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
const checked = (bytes) => join(bytes, uint32(crc32(bytes)));

/** One frame of an AWS event stream. Bedrock pads each event in `p`. */
function event(type, body) {
  const headers = join(
    ...header(':event-type', type),
    ...header(':content-type', 'application/json'),
    ...header(':message-type', 'event'),
  );
  const payload = Buffer.from(JSON.stringify({ ...body, p: 'abcdefghijklmnopqrstuvwxyzABCD' }));
  const prelude = checked(join(uint32(16 + headers.length + payload.length), uint32(headers.length)));
  return checked(join(prelude, headers, payload));
}

export function render(deltas, isCall) {
  const block = { contentBlockIndex: 0 };
  const stopReason = isCall ? 'tool_use' : 'end_turn';
  const totals = {
    metrics: { latencyMs: 400 },
    usage: { inputTokens: 16, outputTokens: deltas.length, totalTokens: 16 + deltas.length },
  };
  const start = { toolUse: { name: CALL.name, toolUseId: CALL.id } };
  return {
    events: [
      join(event('messageStart', { role: 'assistant' }), isCall ? event('contentBlockStart', { ...block, start }) : ''),
      ...deltas.map((text) =>
        event('contentBlockDelta', { ...block, delta: isCall ? { toolUse: { input: text } } : { text } }),
      ),
      join(event('contentBlockStop', block), event('messageStop', { stopReason }), event('metadata', totals)),
    ],
    json: { output: { message: { role: 'assistant', content: [{ text: deltas.join('') }] } }, stopReason, ...totals },
  };
}
