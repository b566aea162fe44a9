import { BedrockRuntimeClient, ConverseCommand, ConverseStreamCommand } from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { convertMessages, drain } from '../shapes.mjs';

const specification = ({ function: { name, description, parameters } }) => ({
  toolSpec: { name, description, inputSchema: { json: parameters } },
});

const prepare = ({ messages, tools }) => ({
  messages: convertMessages(messages, {
    text: ({ role, content }) => ({ role, content: [{ text: content }] }),
    calls: ({ role, content }, calls) => ({
      role,
      content: [
        { text: content },
        ...calls.map(({ id, name, input }) => ({ toolUse: { toolUseId: id, name, input } })),
      ],
    }),
    result: ({ content }, { id }) => ({
      role: 'user',
      content: [{ toolResult: { toolUseId: id, content: [{ text: content }] } }],
    }),
  }),
  toolConfig: tools && { tools: tools.map(specification) },
});

function read({ contentBlockStart: begun, contentBlockDelta: block }, calls) {
  const use = begun?.start.toolUse;
  if (use) calls[begun.contentBlockIndex] = { id: use.toolUseId, name: use.name, arguments: '' };
  if (block?.delta.toolUse) calls[block.contentBlockIndex].arguments += block.delta.toolUse.input;
  return block?.delta.text;
}

export function create({ model, baseUrl, apiKey }) {
  const api = new BedrockRuntimeClient({
    region: 'us-east-1',
    endpoint: baseUrl,
    token: { token: apiKey },
    authSchemePreference: ['httpBearerAuth'],
    maxAttempts: 1,
    // Its defaults are HTTP/2, which the mock does not speak, and 50 connections.
    requestHandler: new NodeHttpHandler({ httpAgent: { maxSockets: Infinity }, httpsAgent: { maxSockets: Infinity } }),
  });
  const send = (Command, input) => api.send(new Command({ modelId: model, ...input }));
  return {
    prepare,
    chat: async (input) => ({
      text: (await send(ConverseCommand, input)).output.message.content[0].text,
      toolCalls: [],
    }),
    stream: async (input, onText) => drain((await send(ConverseStreamCommand, input)).stream, read, onText),
  };
}
