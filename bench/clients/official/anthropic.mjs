import Anthropic from '@anthropic-ai/sdk';
import { drain, readAnthropic, toAnthropic } from '../shapes.mjs';

export function create({ model, baseUrl, apiKey }) {
  const api = new Anthropic({ apiKey, baseURL: baseUrl, maxRetries: 0 }).messages;
  const send = (input, stream) => api.create({ model, max_tokens: 4096, ...input, stream });
  return {
    prepare: toAnthropic,
    chat: async (input) => ({ text: (await send(input)).content[0].text, toolCalls: [] }),
    stream: (input, onText) => drain(send(input, true), readAnthropic, onText),
  };
}
