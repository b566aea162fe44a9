import { expect, test } from 'vitest';
import { build, calls, file, image, result, tool, user } from './harness.js';

const NOVA = 'us.amazon.nova-pro-v1:0';
const LLAMA = 'us.meta.llama4-scout-17b-instruct-v1:0';
const tools = [tool('ls'), tool('pwd')];
const shape = ({ body }) =>
  body.messages.map(({ role, content }) => `${role}: ${content.flatMap(Object.keys).join(' ')}`);
const paths = ({ adjustments }) => adjustments.map(({ path }) => path);

test.each([{}, { tools, tool_choice: 'none' }])(
  'tool history becomes text when no tool may be called: %#',
  async (fields) => {
    const built = await build({
      ...fields,
      messages: [user('Hi'), calls('c1'), result('c1', 'a.txt'), user('sum up')],
    });
    expect(built.body.toolConfig).toBeUndefined();
    expect(shape(built)).toEqual(['user: text', 'assistant: text', 'user: text text text']);
    expect(JSON.stringify(built.body)).toMatch(/Called ls.*a\.txt.*sum up/);
    expect(paths(built)).toContain('messages');
  },
);

test('an empty tool result stays, with visible text', async () => {
  const { body } = await build({ tools, messages: [user('Hi'), calls('c1'), result('c1', '')] });
  expect(body.messages[2].content).toEqual([
    { toolResult: { toolUseId: 'c1', content: [{ text: expect.stringMatching(/\S/) }] } },
  ]);
});

test.each(['us.anthropic.claude-opus-4-8', 'global.anthropic.claude-opus-9'])(
  '%s thinks adaptively, without sampling',
  async (model) => {
    const { body } = await build({ model, temperature: 0.2, reasoning: { enabled: true, effort: 'high' } });
    expect(body.inferenceConfig).toEqual({ maxTokens: 128000 });
    expect(body.additionalModelRequestFields).toMatchObject({
      thinking: { type: 'adaptive' },
      output_config: { effort: 'high' },
    });
  },
);

test.each([
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', { thinking: { type: 'enabled', budget_tokens: 16000 } }],
  ['openai.gpt-oss-120b-1:0', { reasoning_effort: 'high' }],
  ['qwen.qwen3-32b-v1:0', { reasoning_config: 'high' }],
  ['us.amazon.nova-2-lite-v1:0', { reasoningConfig: { type: 'enabled', maxReasoningEffort: 'high' } }],
  ['moonshot.kimi-k2-thinking', undefined],
])('%s is asked to reason in its own way', async (model, fields) => {
  const built = await build({ model, reasoning: { effort: 'high' } });
  expect(built.body.additionalModelRequestFields).toEqual(fields);
  expect(paths(built).includes('reasoning')).toBe(!fields);
});

test("Nova keeps the caller's cap, which its highest effort rules out", async () => {
  const built = await build({ model: 'us.amazon.nova-2-lite-v1:0', reasoning: { effort: 'high' }, max_tokens: 500 });
  expect(built.body.additionalModelRequestFields.reasoningConfig.maxReasoningEffort).toBe('medium');
  expect(paths(built)).toEqual(['reasoning.effort']);
});

test('sampling fields go where the model reads them, and the rest are listed', async () => {
  const fields = { temperature: 1.5, top_p: 0.9, top_k: 5, stop: 'END', seed: 1, max_tokens: 9 };
  const nova = await build({ model: NOVA, ...fields });
  expect(nova.body).toMatchObject({
    inferenceConfig: { maxTokens: 9, temperature: 1, topP: 0.9, stopSequences: ['END'] },
    additionalModelRequestFields: { inferenceConfig: { topK: 5 } },
  });
  expect(paths(nova).sort()).toEqual(['seed', 'temperature']);
  expect(paths(await build({ model: 'qwen.qwen3-32b-v1:0', ...fields })).sort()).toEqual([
    'seed',
    'stop',
    'temperature',
    'top_k',
  ]);
});

test('a tool is forced as far as the model allows', async () => {
  const tool_choice = { type: 'function', function: { name: 'pwd' } };
  const config = async (model) => (await build({ model, tools, tool_choice })).body.toolConfig;
  expect((await config(NOVA)).toolChoice).toEqual({ tool: { name: 'pwd' } });
  const only = [{ toolSpec: { name: 'pwd', inputSchema: { json: { type: 'object', properties: {} } } } }];
  expect(await config('mistral.mistral-large-2407-v1:0')).toEqual({ tools: only, toolChoice: { any: {} } });
  expect(await config(LLAMA)).not.toHaveProperty('toolChoice');
});

test('an illegal tool name is mended in the tools and in the history', async () => {
  expect((await build({ tools: [tool('fs.read')] })).body.toolConfig.tools[0].toolSpec.name).toBe('fs_read');
  const { body } = await build({
    tools,
    messages: [user('Hi'), calls('a|b', 'fs.read'), result('a|b', 'no such tool')],
  });
  expect(body.messages[1].content[0].toolUse).toMatchObject({
    name: 'fs_read',
    toolUseId: expect.stringMatching(/^[\w-]+$/),
  });
});

test('media in a result stays there, or follows it, by model', async () => {
  const messages = [user('Hi'), calls('c1'), result('c1', [image()])];
  const claude = await build({ tools, messages });
  expect(claude.body.messages[2].content[0].toolResult.content).toContainEqual({
    image: { format: 'png', source: { bytes: 'AAAA' } },
  });
  expect(shape(await build({ model: 'moonshotai.kimi-k2.5', tools, messages })).slice(2)).toEqual([
    'user: toolResult image',
  ]);
  expect(shape(await build({ model: 'us.mistral.pixtral-large-2502-v1:0', tools, messages })).slice(2)).toEqual([
    'user: toolResult',
    'assistant: text',
    'user: image',
  ]);
});

test('documents get legal, distinct names and text beside them', async () => {
  const built = await build({
    messages: [user([file('application/pdf', 'my  report.pdf'), file('application/pdf', 'my  report.pdf')])],
  });
  expect(built.body.messages[0].content.map(({ document }) => document?.name)).toEqual([
    undefined,
    'Document 1 my report pdf',
    'Document 2 my report pdf',
  ]);
});

test('a link or an unknown format leaves a note and an adjustment, and S3 is passed on', async () => {
  const built = await build({
    model: NOVA,
    messages: [
      user([image('https://example.com/a.png'), image('data:image/bmp;base64,AAAA'), image('s3://bucket/a.jpg')]),
    ],
  });
  expect(built.body.messages[0].content).toEqual([
    { text: expect.stringContaining('https://example.com/a.png not attached') },
    { text: expect.stringContaining('image/bmp') },
    { image: { format: 'jpeg', source: { s3Location: { uri: 's3://bucket/a.jpg' } } } },
  ]);
  expect(paths(built)).toEqual(['messages[0].content[0]', 'messages[0].content[1]']);
});

test('cache points go only where the model takes them', async () => {
  const messages = [{ role: 'system', content: 'Be brief.' }, user('Hi'), calls('c1'), result('c1', 'a')];
  const cached = (request) => build({ tools, messages, session_id: 's', ...request }, { promptCache: undefined });
  const claude = await cached({});
  expect(claude.body.system).toEqual([{ text: 'Be brief.' }, { cachePoint: { type: 'default' } }]);
  expect(shape(claude).at(-1)).toBe('user: toolResult cachePoint');
  expect(JSON.stringify((await cached({ model: LLAMA })).body)).not.toContain('cachePoint');
  const withDocument = await cached({ messages: [user([{ type: 'text', text: 'Read' }, file('text/csv')])] });
  expect(shape(withDocument)).toEqual(['user: text cachePoint document']);
});

test('a schema is enforced where Bedrock can, and asked for elsewhere', async () => {
  const schema = {
    type: 'object',
    properties: { minimum: { type: 'integer', minimum: 1 }, id: { pattern: '^(?!x)' } },
  };
  const response_format = { type: 'json_schema', json_schema: { name: 'n', schema } };
  const { body } = await build({ response_format });
  expect(JSON.parse(body.outputConfig.textFormat.structure.jsonSchema.schema)).toEqual({
    type: 'object',
    properties: {
      minimum: { type: 'integer', description: '{"minimum":1}' },
      id: { description: '{"pattern":"^(?!x)"}' },
    },
    additionalProperties: false,
  });
  const nova = await build({ model: NOVA, response_format });
  expect(nova.body.system[0].text).toContain(JSON.stringify(schema));
  expect(paths(nova)).toEqual(['response_format']);
});
