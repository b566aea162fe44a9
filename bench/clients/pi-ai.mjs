// pi-ai, calling its API implementations directly. It always streams, even for `chat`.
import { normalizeContext } from '@earendil-works/pi-ai';
import { convertMessages } from './shapes.mjs';

const APIS = {
  openai: 'openai-completions',
  anthropic: 'anthropic-messages',
  responses: 'openai-responses',
  gemini: 'google-generative-ai',
  bedrock: 'bedrock-converse-stream',
};
const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

function prepare({ messages, tools }, origin) {
  const blocks = (text) => [{ type: 'text', text }];
  const usage = { ...cost, totalTokens: 0, cost: { ...cost, total: 0 } };
  const assistant = ({ role, content, reasoning_content: thinking, signature }, calls = []) => ({
    role,
    content: [
      ...(signature
        ? [
            {
              type: 'thinking',
              thinking,
              thinkingSignature: origin.api === APIS.openai ? 'reasoning_content' : signature,
            },
          ]
        : []),
      ...blocks(content),
      ...calls.map(({ id, name, input }) => ({ type: 'toolCall', id, name, arguments: input })),
    ],
    ...origin,
    usage,
    stopReason: calls.length > 0 ? 'toolUse' : 'stop',
  });
  const converted = convertMessages(messages, {
    text: (message) => (message.role === 'user' ? message : assistant(message)),
    calls: assistant,
    result: ({ content }, { id, name }) => ({
      role: 'toolResult',
      toolCallId: id,
      toolName: name,
      content: blocks(content),
      isError: false,
    }),
  });
  return {
    messages: converted.map((message, timestamp) => ({ ...message, timestamp })),
    tools: tools?.map((tool) => tool.function),
  };
}

async function finish(events) {
  const { content, stopReason, errorMessage } = await events.result();
  if (stopReason === 'error') throw new Error(errorMessage);
  // On Responses its ids are "call|item".
  const calls = content
    .filter(({ type }) => type === 'toolCall')
    .map((call) => ({ ...call, id: call.id.split('|')[0] }));
  return { text: content.find(({ type }) => type === 'text')?.text, toolCalls: calls };
}

export async function create({ dialect, model: id, baseUrl, apiKey }) {
  const api = APIS[dialect];
  const { stream } = await import(`@earendil-works/pi-ai/api/${api}`);
  const limits = { reasoning: false, input: ['text'], contextWindow: 1_000_000, maxTokens: 4096 };
  const model = { id, name: id, api, provider: 'bench', baseUrl, cost, ...limits };
  const options = { apiKey, maxRetries: 0, env: { AWS_BEDROCK_FORCE_HTTP1: '1' } };
  const start = (input) => stream(model, normalizeContext(input), options);
  return {
    prepare: (request) => prepare(request, { api, provider: model.provider, model: id }),
    chat: (input) => finish(start(input)),
    async stream(input, onText) {
      const events = start(input);
      for await (const event of events) if (event.type === 'text_delta') onText(event.delta);
      return finish(events);
    },
  };
}
