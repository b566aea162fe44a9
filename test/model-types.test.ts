import { expect, test } from 'vitest';
import { typeErrors } from './support/type-errors.js';

const sdk = `import type OpenAI from 'openai';
import { createClient } from '@hermes/providers-all';
declare const params: OpenAI.ChatCompletionCreateParams;
declare const messages: OpenAI.ChatCompletionMessageParam[];
declare const tools: OpenAI.ChatCompletionTool[];
declare const functions: OpenAI.ChatCompletionFunctionTool[];
declare const completion: OpenAI.ChatCompletion;
const client = createClient();
client.stream(params);
await client.buildRequest(params);
await client.countTokens({ messages, tools });
await client.object({ messages, schema: { type: 'object' } });
await client.run({ messages, tools: functions });
await client.chat({ messages: [...messages, ...completion.choices.map(({ message }) => message)] });
const result = await client.chat({ messages, tools, store: false, logit_bias: { 1: 2 }, verbosity: 'low', n: 1 });
messages.push(result.message);
// @ts-expect-error
await client.chat({ messages, temprature: 1 });`;

const options = `import { type ClientOptions, createClient } from '@hermes/provider-client';
declare const loose: ClientOptions;
declare const name: string;
createClient(loose);
createClient({ ...loose, maxRetries: 1 });
createClient({ provider: name, providerOptions: { anything: 1 } });
createClient({ provider: 'acme', providerOptions: { anything: 1 } });
createClient({ provider: { name: 'acme' }, providerOptions: { anything: 1 } });
createClient({ provider: 'openrouter', providerOptions: { minCodingScore: 0.5, maxTokensField: 'max_tokens' } });
createClient({ providers: { aws: { providerOptions: { region: 'eu-west-1' } }, acme: { providerOptions: { a: 1 } } } });
// @ts-expect-error
createClient({ provider: 'openrouter', providerOptions: { minCodingScore: 'high' } });
// @ts-expect-error
createClient({ provider: 'vertex', providerOptions: { regoin: 'eu' } });
// @ts-expect-error
createClient({ provider: 'kimi', providerOptions: { region: 'eu' } });
// @ts-expect-error
createClient({ providers: { aws: { providerOptions: { region: 1 } } } });`;

const ids = `import type { ChatRequest } from '@hermes/provider-client';
type Model = ChatRequest['model'];
const known: Extract<Model, \`\${string}:\${string}\`>[] = ['openai:gpt-6.2-sol', 'kimi:kimi-k3', 'anthropic:claude-opus-5-5'];
// @ts-expect-error
const unlisted: Extract<Model, \`\${string}:\${string}\`> = 'openai:nonsense';
const any: Model = 'acme:whatever';`;

test("the OpenAI SDK's values need no cast, providerOptions are checked, and known ids are offered", () => {
  expect(typeErrors({ sdk, options, ids })).toEqual([]);
});
