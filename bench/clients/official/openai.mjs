import OpenAI from 'openai';
import { drain, readOpenai, unsigned } from '../shapes.mjs';

export async function create({ workload, model, baseUrl, apiKey }) {
  const api = new OpenAI({ apiKey, baseURL: `${baseUrl}/v1`, maxRetries: 0 }).chat.completions;
  const schema =
    workload.object &&
    (await import('../../lib/data.mjs')).largeSchema((await import('zod')).z, workload.reply.objectFields);
  // The format is made once, as a careful caller would.
  const format = schema && (await import('openai/helpers/zod')).zodResponseFormat(schema, 'response');
  return {
    prepare: (request) => ({ ...request, messages: unsigned(request.messages) }),
    object: async (input) => (await api.parse({ model, ...input, response_format: format })).choices[0].message.parsed,
    chat: async (input) => ({
      text: (await api.create({ model, ...input })).choices[0].message.content,
      toolCalls: [],
    }),
    stream: (input, onText) => drain(api.create({ model, ...input, stream: true }), readOpenai, onText),
  };
}
