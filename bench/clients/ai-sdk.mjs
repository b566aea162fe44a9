// The Vercel AI SDK. Tools made with `jsonSchema` skip Zod's validation.
import { generateText, jsonSchema, Output, streamText } from 'ai';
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
    calls: ({ role, content, reasoning_content: text, signature }, calls) => ({
      role,
      content: [
        ...(signature ? [{ type: 'reasoning', text, providerOptions: { anthropic: { signature } } }] : []),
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

export async function create({ workload, dialect, model: id, baseUrl, apiKey }) {
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = await MODELS[dialect](
    { name: 'bench', supportsStructuredOutputs: true, apiKey, baseURL: `${baseUrl}/v1` },
    id,
  );
  const common = { model, maxOutputTokens: 4096, maxRetries: 0 };
  const schema =
    workload.object &&
    (await import('../lib/data.mjs')).largeSchema((await import('zod')).z, workload.reply.objectFields);
  const output = schema && Output.object({ schema });
  return {
    prepare,
    object: async (input) => (await generateText({ ...common, ...input, output })).output,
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
