import { createClient } from '@hermes/providers-all';
import { expect, test } from 'vitest';
import { answer, call, calling, image, pdf, text, tool, user } from './support/messages.js';
import { typeErrors } from './support/type-errors.js';

const schema = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const request = {
  messages: [
    { role: 'system', content: 'Be brief.' },
    user([text('Look'), image, pdf]),
    { ...calling(call('c1'), call('c2')), content: 'Looking.' },
    answer('c1', [text('shot'), image]),
    answer('c2'),
    user('And?'),
  ],
  tools: [tool('ls', schema)],
  ...{
    max_tokens: 9000,
    temperature: 0.5,
    top_p: 0.9,
    stop: 'END',
    parallel_tool_calls: false,
    user: 'u',
    session_id: 's',
  },
};
const VARIANTS = [
  { tool_choice: 'auto', reasoning: { effort: 'high' } },
  { tool_choice: 'none', reasoning: { enabled: false }, response_format: { type: 'json_object' } },
  { tool_choice: 'required', response_format: { type: 'json_schema', json_schema: { name: 'n', schema } } },
  { tool_choice: { type: 'function', function: { name: 'ls' } } },
  { messages: [user('Hi')], reasoning: { effort: 'low' } },
];
const TARGETS = {
  chat_completions: ['openai', ['gpt-4o', 'gpt-5.5']],
  codex_responses: ['openai', ['gpt-4.1', 'gpt-5.5']],
  anthropic_messages: ['anthropic', ['claude-sonnet-4-5', 'claude-opus-4-8']],
  gemini: ['gemini', ['gemini-2.5-flash', 'gemini-3.5-flash']],
};

function bodiesFor(apiMode) {
  const [provider, models] = TARGETS[apiMode];
  const client = createClient({ provider, apiMode });
  const build = async (model, variant, i) =>
    (await client.buildRequest({ ...request, ...variant, model }, { stream: i % 2 === 1 })).body;
  return Promise.all(models.flatMap((model) => VARIANTS.map((variant, i) => build(model, variant, i))));
}

const TYPES = {
  chat_completions: "import type { ChatCompletionCreateParams as Body } from 'openai/resources/chat/completions';",
  // The SDK types an assistant item only with the id and status of stored output, though the API takes it without.
  codex_responses: `import type { ResponseCreateParams as Params, ResponseInputItem as Item, ResponseOutputText as Text } from 'openai/resources/responses/responses';
    type Said = { type: 'message'; role: 'assistant'; content: Omit<Text, 'annotations'>[] };
    type Body = Omit<Params, 'input'> & { input: (Item | Said)[] };`,
  // The SDK has no sampling fields, because only older models take them.
  anthropic_messages: `import type { MessageCreateParams } from '@anthropic-ai/sdk/resources/messages';
    type Body = MessageCreateParams & { temperature?: number };`,
  // The SDK's enums are nominal, so each is widened to its values.
  gemini: `import type { Content, GenerationConfig, Tool, ToolConfig } from '@google/genai';
    type Wire<T> = unknown extends T ? T : T extends string ? \`\${T}\` | Lowercase<\`\${T}\`> : T extends object ? { [K in keyof T]: Wire<T[K]> } : T;
    type Body = Wire<{ contents: Content[]; systemInstruction?: Content; tools?: Tool[]; toolConfig?: ToolConfig; generationConfig?: GenerationConfig }>;`,
};

test("request bodies fit the official SDKs' request types", async () => {
  const sources = {};
  for (const [apiMode, types] of Object.entries(TYPES)) {
    const bodies = await bodiesFor(apiMode);
    // The last body is wrong on purpose, to show that the compiler is checking.
    sources[apiMode] = `${types}\nconst bodies: Body[] = ${JSON.stringify(bodies, null, 1)};
      // @ts-expect-error\nconst wrong: Body = ${JSON.stringify({ ...bodies[0], nonsense: 1 })};`;
  }
  expect(typeErrors(sources)).toEqual([]);
});
