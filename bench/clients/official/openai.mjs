import OpenAI from 'openai';
import { drain, readOpenai } from '../shapes.mjs';

export function create({ model, baseUrl, apiKey }) {
  const api = new OpenAI({ apiKey, baseURL: `${baseUrl}/v1`, maxRetries: 0 }).chat.completions;
  return {
    prepare: (request) => request,
    chat: async (input) => ({
      text: (await api.create({ model, ...input })).choices[0].message.content,
      toolCalls: [],
    }),
    stream: (input, onText) => drain(api.create({ model, ...input, stream: true }), readOpenai, onText),
  };
}
