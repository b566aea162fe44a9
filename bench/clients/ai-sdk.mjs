// The Vercel AI SDK. Tools made with `jsonSchema` skip Zod's validation.
import { generateText, jsonSchema, streamText } from 'ai';
import { convertMessages } from './shapes.mjs';

const MODELS = {
  openai: async (settings, id) => (await import('@ai-sdk/openai-compatible')).createOpenAICompatible(settings)(id),
  anthropic: async (settings, id) => (await import('@ai-sdk/anthropic')).createAnthropic(settings)(id),
  responses: async (settings, id) => (await import('@ai-sdk/openai')).createOpenAI(settings).responses(id),
  gemini: async (settings, id) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(id),
  bedrock: async (settings, id) =>
    (await import('@ai-sdk/amazon-bedrock')).createAmazonBedrock({ ...settings, region: 'us-east-1' })(id),
};

const toolEntry = ({ function: { name, description, parameters } }) => [
  name,
  { description, inputSchema: jsonSchema(parameters) },
];

const prepare = ({ messages, tools }) => ({
  messages: convertMessages(messages, {
    text: (message) => message,
    calls: ({ role, content }, calls) => ({
      role,
      content: [
        { type: 'text', text: content },
        ...calls.map(({ id, name, input }) => ({ type: 'tool-call', toolCallId: id, toolName: name, input })),
      ],
    }),
    result: ({ role, content }, { id, name }) => ({
      role,
      content: [{ type: 'tool-result', toolCallId: id, toolName: name, output: { type: 'text', value: content } }],
    }),
  }),
  tools: tools && Object.fromEntries(tools.map(toolEntry)),
});

const callsOf = (calls) => calls.map((call) => ({ id: call.toolCallId, name: call.toolName, arguments: call.input }));

export async function create({ dialect, model: id, baseUrl, apiKey }) {
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = await MODELS[dialect]({ name: 'bench', apiKey, baseURL: `${baseUrl}/v1` }, id);
  const common = { model, maxOutputTokens: 4096, maxRetries: 0 };
  return {
    prepare,
    async chat(input) {
      const result = await generateText({ ...common, ...input });
      return { text: result.text, toolCalls: callsOf(result.toolCalls) };
    },
    async stream(input, onText) {
      const result = streamText({ ...common, ...input });
      for await (const text of result.textStream) onText(text);
      // Reading `toolCalls` walks the stream a second time, so it is read only when tools were offered.
      return { toolCalls: input.tools ? callsOf(await result.toolCalls) : [] };
    },
  };
}
