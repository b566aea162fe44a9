import OpenAI from 'openai';
import { convertMessages, drain } from '../shapes.mjs';

const prepare = ({ messages, tools }) => ({
  messages: convertMessages(messages, {
    text: (message) => message,
    calls: ({ role, content }, calls) => [
      { role, content },
      ...calls.map(({ id, name, raw }) => ({ type: 'function_call', call_id: id, name, arguments: raw })),
    ],
    result: ({ content }, { id }) => ({ type: 'function_call_output', call_id: id, output: content }),
  }),
  tools: tools?.map((tool) => ({ type: 'function', ...tool.function, strict: false })),
});

function read({ type, delta, item }, calls) {
  if (type === 'response.output_text.delta') return delta;
  if (type === 'response.output_item.done' && item.type === 'function_call') calls.push({ ...item, id: item.call_id });
}

export function create({ model, baseUrl, apiKey }) {
  const api = new OpenAI({ apiKey, baseURL: `${baseUrl}/v1`, maxRetries: 0 }).responses;
  const send = ({ messages, tools }, stream) => api.create({ model, input: messages, tools, store: false, stream });
  return {
    prepare,
    chat: async (input) => ({ text: (await send(input)).output_text, toolCalls: [] }),
    stream: (input, onText) => drain(send(input, true), read, onText),
  };
}
