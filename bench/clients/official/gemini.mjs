import { GoogleGenAI } from '@google/genai';
import { convertMessages } from '../shapes.mjs';

const declaration = ({ function: { name, description, parameters } }) => ({
  name,
  description,
  parametersJsonSchema: parameters,
});

const prepare = ({ messages, tools }) => ({
  messages: convertMessages(messages, {
    text: ({ role, content }) => ({ role: role === 'user' ? role : 'model', parts: [{ text: content }] }),
    calls: ({ content }, calls) => ({
      role: 'model',
      parts: [{ text: content }, ...calls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } }))],
    }),
    result: ({ content }, { id, name }) => ({
      role: 'user',
      parts: [{ functionResponse: { id, name, response: { output: content } } }],
    }),
  }),
  tools: tools && [{ functionDeclarations: tools.map(declaration) }],
});

export function create({ model, baseUrl, apiKey }) {
  const api = new GoogleGenAI({ apiKey, httpOptions: { baseUrl } }).models;
  const request = ({ messages, tools }) => ({ model, contents: messages, config: { tools } });
  return {
    prepare,
    chat: async (input) => ({ text: (await api.generateContent(request(input))).text, toolCalls: [] }),
    async stream(input, onText) {
      const toolCalls = [];
      for await (const chunk of await api.generateContentStream(request(input))) {
        for (const { text, functionCall: call } of chunk.candidates[0].content.parts) {
          if (call) toolCalls.push({ ...call, arguments: call.args });
          else onText(text);
        }
      }
      return { toolCalls };
    },
  };
}
