// xsai speaks only Chat Completions.
import { streamText } from '@xsai/stream-text';
import { unsigned } from './shapes.mjs';

export function create({ dialect, model, baseUrl, apiKey }) {
  if (dialect !== 'openai') return undefined;
  const common = { apiKey, baseURL: `${baseUrl}/v1/`, model };
  // Loaded on first use, so that a cold stream does not pay for it.
  let generateText;
  return {
    // It always runs a tool that was called, so each gets one that does nothing.
    prepare: ({ messages, tools }) => ({
      messages: unsigned(messages),
      tools: tools?.map((tool) => ({ ...tool, execute: () => '' })),
    }),
    async chat(input) {
      generateText ??= (await import('@xsai/generate-text')).generateText;
      return { text: (await generateText({ ...common, ...input })).text, toolCalls: [] };
    },
    async stream(input, onText) {
      const { textStream, steps } = streamText({ ...common, ...input });
      for await (const text of textStream) onText(text);
      const [{ toolResults }] = await steps;
      return {
        toolCalls: toolResults.map((call) => ({ id: call.toolCallId, name: call.toolName, arguments: call.args })),
      };
    },
  };
}
