import { CALL, MODEL } from '../../lib/data.mjs';

export const PATH = /\/messages$/;

const event = (type, rest) => `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;

export function render(deltas, isCall) {
  const usage = {
    input_tokens: 16,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    output_tokens: deltas.length,
  };
  const message = {
    model: MODEL,
    id: 'msg_01Bx2kq9TzLw04HnVd8RsYe1',
    type: 'message',
    role: 'assistant',
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage,
  };
  const block = isCall ? { type: 'tool_use', ...CALL, input: {} } : { type: 'text', text: '' };
  const deltaOf = (text) => (isCall ? { type: 'input_json_delta', partial_json: text } : { type: 'text_delta', text });
  const stop = { stop_reason: isCall ? 'tool_use' : 'end_turn', stop_sequence: null };
  return {
    events: [
      event('message_start', { message }) +
        event('content_block_start', { index: 0, content_block: block }) +
        event('ping'),
      ...deltas.map((text) => event('content_block_delta', { index: 0, delta: deltaOf(text) })),
      event('content_block_stop', { index: 0 }) +
        event('message_delta', { delta: stop, usage }) +
        event('message_stop'),
    ],
    json: { ...message, content: [{ type: 'text', text: deltas.join('') }], ...stop },
  };
}
