import bedrock from '@hermes/provider-bedrock';
import { createClient } from '@hermes/provider-client';
import { EventStreamCodec } from '@smithy/eventstream-codec';

export const CLAUDE = 'us.anthropic.claude-sonnet-4-5-20250929-v1:0';
export const STREAM_HEADERS = { 'content-type': 'application/vnd.amazon.eventstream' };

export const user = (content) => ({ role: 'user', content });
export const calls = (id, name = 'ls') => ({
  role: 'assistant',
  tool_calls: [{ id, type: 'function', function: { name, arguments: '{}' } }],
});
export const result = (id, content) => ({ role: 'tool', tool_call_id: id, content });
export const tool = (name, more = {}) => ({ type: 'function', function: { name, ...more } });
export const image = (url = 'data:image/png;base64,AAAA') => ({ type: 'image_url', image_url: { url } });
export const file = (type, filename?) => ({ type: 'file', file: { file_data: `data:${type};base64,AAAA`, filename } });

export const client = (options = {}) =>
  createClient({
    provider: bedrock,
    apiKey: 'test-token',
    env: { AWS_REGION: 'us-east-1' },
    maxRetries: 0,
    ...options,
  });

export const build = (request, options = {}) =>
  client({ promptCache: false, ...options }).buildRequest({ model: CLAUDE, messages: [user('Hi')], ...request });

/** A client whose every call gets these chunks. */
export const answering = (chunks, init = { headers: STREAM_HEADERS }) =>
  client({ fetch: async () => new Response(ReadableStream.from(chunks), init) });

export function cut(bytes, points) {
  const ends = [...new Set(points.map((point) => point % bytes.length)), bytes.length].sort((a, b) => a - b);
  return ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end)).filter((piece) => piece.length);
}

const codec = new EventStreamCodec(String, (text) => Buffer.from(text));

export const frame = (headers, payload) =>
  codec.encode({
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, { type: 'string', value }])),
    body: Buffer.from(typeof payload === 'string' ? payload : JSON.stringify(payload)),
  });
export const event = (type, payload) => frame({ ':message-type': 'event', ':event-type': type }, payload);
export const delta = (contentBlockIndex, delta) => event('contentBlockDelta', { contentBlockIndex, delta });
export const stop = (stopReason = 'end_turn') => event('messageStop', { stopReason });
