import { extendProvider } from '@hermes/provider-core';
import { startServer } from '@hermes/provider-testkit';
import { createClient, getProviderProfile } from '@hermes/providers-all';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tool, user } from './support/messages.js';
import { HI } from './support/profile.js';

const ENV = {
  AZURE_FOUNDRY_BASE_URL: 'https://a.services.ai.azure.com',
  VERTEX_PROJECT_ID: 'p',
  AWS_REGION: 'us-east-1',
};
const OFF = { reasoning: { enabled: false } };
const built = (model, fields = {}, options = {}) =>
  createClient({ ...options, env: { ...ENV, ...options.env } }).buildRequest({ model, messages: HI, ...fields });
const body = async (...args) => (await built(...args)).body;
const format = (schema, strict = false) => ({
  response_format: { type: 'json_schema', json_schema: { name: 'n', schema, strict } },
});
const object = (properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

async function served(provider, replies) {
  const server = await startServer(replies);
  onTestFinished(server.close);
  return { server, client: createClient({ provider, baseUrl: server.url, apiKey: 'key', env: {} }) };
}

describe('layers of rules', () => {
  test.each([
    ['azure', 'gpt-6.1-sol'],
    ['azure', 'claude-sonnet-5'],
    ['openrouter', 'z-ai/glm-5.3'],
    ['bedrock', 'us.amazon.nova-2-lite-v1:0'],
    ['zai', 'glm-5.2'],
  ])('at %s, a name that is like %s gets the same request', async (provider, like) => {
    const fields = { temperature: 0.2, ...OFF };
    const real = await built(`${provider}:${like}`, fields);
    const named = await built(`${provider}:Prod-Chat`, fields, { modelRules: [{ match: '^prod-chat$', like }] });
    expect(named.body).toEqual({ ...real.body, ...(real.body.model && { model: 'Prod-Chat' }) });
    expect(named.url).toBe(real.url.replace(encodeURIComponent(like), 'Prod-Chat'));
  });

  test("the client's win over the profile's, which win over the package's", async () => {
    const provider = extendProvider(await getProviderProfile('openai'), {
      modelRules: [{ match: 'gpt-5.5', efforts: ['high', 'low'], refusesStop: false }],
    });
    const client = createClient({ provider, modelRules: [{ match: /gpt/g, refusesStop: true }] });
    const { rules, applied } = await client.explainModel('gpt-5.5');
    expect(rules).toMatchObject({ family: 'gpt', efforts: ['low', 'high'], refusesStop: true });
    expect([...new Set(applied.map(({ layer }) => layer))]).toEqual(['package', 'profile', 'client']);
  });

  test('like replaces what the name suggested, follows a chain and survives a cycle', async () => {
    const modelRules = [
      { match: '^claude-proxy$', like: 'a' },
      { match: '^a$', like: 'gpt-4.1' },
      { match: '^b$', like: 'c' },
      { match: '^c$', like: 'b' },
      { match: '^d$', like: 'gpt-4.1', provider: 'groq' },
    ];
    const rulesOf = async (model) => (await createClient({ modelRules }).explainModel(`openai:${model}`)).rules;
    expect(await rulesOf('claude-proxy')).toEqual({ ...(await rulesOf('gpt-4.1')), like: 'gpt-4.1' });
    expect(await rulesOf('b')).toEqual({ like: 'b' });
    expect(await rulesOf('d')).toEqual({});
  });

  test('a rule with a mistake is named', () => {
    expect(() => createClient({ modelRules: [{ match: 'a', liek: 'b' }] })).toThrow(/modelRules\[0\]\.liek.*"like"/);
  });
});

describe('reasoning and sampling', () => {
  test.each(['openai:o3', 'openai:gpt-5.4-mini', 'openrouter:anthropic/claude-haiku-4.5', 'deepseek:deepseek-v4-pro'])(
    'a plain call to %s asks for no reasoning',
    async (model) => {
      expect(Object.keys(await body(model)).filter((name) => /^(reasoning|thinking)/.test(name))).toEqual([]);
    },
  );

  test.each([
    ['anthropic:claude-sonnet-5', { thinking: { type: 'disabled' } }],
    ['anthropic:claude-opus-5-5', { thinking: { type: 'adaptive' }, output_config: { effort: 'low' } }],
    ['bedrock:us.anthropic.claude-sonnet-5', { additionalModelRequestFields: { thinking: { type: 'disabled' } } }],
    ['openai:gpt-6.1-sol', { reasoning: { effort: 'low' } }],
    ['fireworks:accounts/fireworks/models/deepseek-v4p1-flash', { reasoning_effort: 'none' }],
    ['huggingface:zai-org/GLM-5.3:fastest', { reasoning_effort: 'low' }],
  ])('off at %s is %j', async (model, fields) => {
    expect(await body(model, OFF)).toEqual(expect.objectContaining(fields));
  });

  test('a temperature goes out only while the model takes it', async () => {
    const sent = async (model, fields) => (await body(`openai:${model}`, { temperature: 0, ...fields })).temperature;
    expect([await sent('gpt-5.4'), await sent('gpt-5.5', OFF)]).toEqual([0, 0]);
    expect([await sent('gpt-5.5'), await sent('gpt-6.1-sol', OFF)]).toEqual([undefined, undefined]);
  });

  test('Gemini takes penalties on Vertex alone', async () => {
    const { adjustments } = await built('gemini:gemini-3.5-flash', { frequency_penalty: 0.5 });
    expect(adjustments).toContainEqual(expect.objectContaining({ path: 'frequency_penalty', action: 'dropped' }));
    expect((await body('vertex:google/gemini-3.5-flash', { frequency_penalty: 0.5 })).frequency_penalty).toBe(0.5);
  });

  test('an exact budget reaches a model that thinks by budget, and no other', async () => {
    const reasoning = { effort: 'low', budget: 2500 };
    expect((await body('anthropic:claude-haiku-4-5', { reasoning })).thinking.budget_tokens).toBe(2500);
    expect((await body('openrouter:openai/gpt-5.5', { reasoning })).reasoning).toEqual({ effort: 'low' });
  });

  test('on Chat Completions, GPT-5.5 stops reasoning to take tools', async () => {
    const options = { provider: 'openai', apiMode: 'chat_completions' };
    expect((await body('gpt-5.5', { tools: [tool('ls')] }, options)).reasoning_effort).toBe('none');
  });
});

describe('a forced tool', () => {
  const forced = { messages: HI, tools: [tool('ls')], tool_choice: 'required' };

  test('gives a call or an error from a model that cannot be forced', async () => {
    const { client, server } = await served('anthropic', [{ toolCalls: [{ name: 'ls', arguments: {} }] }, 'No.']);
    const ask = () => client.chat({ model: 'claude-sonnet-5-5', ...forced });
    expect((await ask()).toolCalls).toMatchObject([{ name: 'ls' }]);
    await expect(ask()).rejects.toMatchObject({ kind: 'invalid_response', text: 'No.' });
    expect(server.requests.map(({ body }) => body.tool_choice)).toEqual([{ type: 'auto' }, { type: 'auto' }]);
  });

  test('turns off the thinking that rules it out', async () => {
    expect(await body('deepseek:deepseek-v4-pro', forced)).toMatchObject({
      tool_choice: 'required',
      thinking: { type: 'disabled' },
    });
  });
});

describe('roles', () => {
  test('developer becomes system for a model that lacks the role', async () => {
    const messages = [{ role: 'developer', content: 'Be brief.' }, ...HI];
    expect((await body('deepseek:deepseek-flash', { messages })).messages[0].role).toBe('system');
  });

  test('a later system message leaves what came before it unchanged for Claude 5.5', async () => {
    const messages = [
      ...HI,
      { role: 'assistant', content: 'Yes?' },
      { role: 'system', content: 'Be brief.' },
      user('Go'),
    ];
    const sent = await body('anthropic:claude-opus-5-5', { messages });
    expect(sent.system).toBeUndefined();
    expect(sent.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'system']);
  });
});

describe('schemas', () => {
  const limited = object({ a: { type: 'string', pattern: '^(?!x)', format: 'cuid', not: { const: 'y' } } });
  const record = object({ scores: { type: 'object', additionalProperties: { type: 'number' } } });
  const tree = object({ children: { type: 'array', items: { $ref: '#' } } });

  test('a nullable argument stays nullable for Claude', async () => {
    const schema = object({ a: { anyOf: [{ type: 'string' }, { type: 'null' }] } });
    expect((await body('anthropic:claude-sonnet-5', { tools: [tool('f', schema)] })).tools[0].input_schema).toEqual(
      schema,
    );
  });

  test('a limit that Claude refuses becomes a description', async () => {
    const { a } = (await body('anthropic:claude-sonnet-5', format(limited))).output_config.format.schema.properties;
    expect(a).toEqual({ type: 'string', description: expect.stringMatching(/pattern.*cuid.*not/) });
  });

  test.each([
    ['anthropic:claude-sonnet-5', record],
    ['anthropic:claude-sonnet-5', tree],
    ['openrouter:anthropic/claude-sonnet-5', record],
    ['bedrock:us.anthropic.claude-opus-4-7', limited],
  ])('%s is given in words a schema that it cannot enforce', async (model, schema) => {
    const sent = await body(model, format(schema));
    expect(sent.output_config ?? sent.outputConfig ?? sent.response_format).toBeUndefined();
    expect(JSON.stringify(sent)).toContain(JSON.stringify(JSON.stringify(schema)).slice(1, -1));
  });

  test("OpenAI's strict mode gets no format that it refuses, and no record", async () => {
    const sent = async (schema) => (await body('openai:gpt-5.5', format(schema, true))).text.format;
    const link = await sent(object({ a: { type: 'string', format: 'uri' } }));
    expect([link.strict, link.schema.properties.a]).toEqual([
      true,
      { type: 'string', description: '{"format":"uri"}' },
    ]);
    expect(await sent(record)).toMatchObject({ strict: false, schema: record });
  });
});

describe('tool names', () => {
  test.each(['openai', 'anthropic', 'groq'])('at %s, the reply has the name that the caller gave', async (provider) => {
    const { client, server } = await served(provider, [{ toolCalls: [{ name: 'fs_read', arguments: {} }] }, 'Done']);
    const request = {
      model: 'm',
      tools: [tool('fs.read')],
      tool_choice: { type: 'function', function: { name: 'fs.read' } },
    };
    const { message, toolCalls } = await client.stream({ ...request, messages: HI }).result();
    expect([toolCalls[0].name, message.tool_calls[0].function.name]).toEqual(['fs.read', 'fs.read']);
    await client.chat({
      ...request,
      messages: [...HI, message, { role: 'tool', tool_call_id: toolCalls[0].id, content: 'x' }],
    });
    expect(JSON.stringify(server.requests.map(({ body }) => body))).not.toContain('fs.read');
  });

  test('stay legal and distinct', async () => {
    const name = fc.stringMatching(/^(x{62})?[a._/é]{1,3}$/);
    const property = fc.asyncProperty(fc.uniqueArray(name, { minLength: 1 }), async (names) => {
      const sent = (await body('groq:m', { tools: names.map((one) => tool(one)) })).tools.map(
        (one) => one.function.name,
      );
      expect(new Set(sent.filter((one) => /^[\w-]{1,64}$/.test(one))).size).toBe(names.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test.each([
  [
    'anthropic:claude-sonnet-5',
    { type: 'image_url', image_url: { url: 'data:image/png;base64,/9j/4AAQ' } },
    'image/jpeg',
  ],
  [
    'openrouter:anthropic/claude-sonnet-5',
    { type: 'image_url', image_url: { url: 'data:image/png;base64,/9j/4AAQ' } },
    'image/jpeg',
  ],
  ['gemini:gemini-3.5-flash', { type: 'file', file: { filename: 'A.CSV', file_data: 'YSxi' } }, 'text/csv'],
  ['gemini:gemini-3.5-flash', { type: 'file', file: { file_data: 'https://youtu.be/abc' } }, 'video/mp4'],
])('%s gets the media type that %j shows', async (model, part, type) => {
  expect(JSON.stringify(await body(model, { messages: [user([part])] }))).toContain(type);
});

describe('endpoints', () => {
  test('Claude on Vertex has its model in the path, at the host of its region', async () => {
    const sent = await built(
      'vertex:anthropic/claude-haiku-4-5-20251001',
      {},
      { env: { GOOGLE_CLOUD_LOCATION: 'eu' } },
    );
    expect(sent.url).toBe(
      'https://aiplatform.eu.rep.googleapis.com/v1/projects/p/locations/eu/publishers/anthropic/models/claude-haiku-4-5@20251001:rawPredict',
    );
    expect([sent.body.model, sent.body.anthropic_version]).toEqual([undefined, 'vertex-2023-10-16']);
  });

  test.each([
    ['anthropic:m', { ANTHROPIC_AUTH_TOKEN: 'secret-key' }, 'authorization'],
    ['kimi:m', { MOONSHOT_API_KEY: 'secret-key' }, 'authorization'],
    ['openai:m', { OPENAI_ORG_ID: 'org-1' }, 'openai-organization'],
  ])('%s reads %j', async (model, env, header) => {
    const { headers } = await createClient({ env }).buildRequest({ model, messages: HI }, { revealSecrets: true });
    expect(headers[header]).toContain(Object.values(env)[0]);
  });
});

describe('what a target cannot enforce', () => {
  const NULL = { type: 'null' };
  const ANY_VALUE = {
    anyOf: ['string', 'number', 'boolean', 'object', 'array', 'null'].map((type) => expect.objectContaining({ type })),
  };
  const withSchema = (parameters, strict) => ({
    tools: [{ type: 'function', function: { name: 'f', parameters, strict } }],
  });
  const ask = async (provider, model, reply, fields) =>
    (await served(provider, [reply])).client.chat({ model, messages: HI, ...fields });

  test.each([
    [{ anyOf: [{ type: 'string' }, NULL] }, { anyOf: [{ type: 'string' }, NULL] }],
    [{ type: ['integer', 'null'] }, { anyOf: [{ type: 'integer' }, NULL] }],
    [{ type: 'string', nullable: true }, { anyOf: [{ type: 'string' }, NULL] }],
    [{ type: ['string', 'number', 'null'] }, { anyOf: [{ type: 'string' }, { type: 'number' }, NULL] }],
    [{ enum: ['a', '', null] }, { anyOf: [{ type: 'string', enum: ['a'] }, { type: 'string', maxLength: 0 }, NULL] }],
    [
      { type: 'array', items: { type: ['number', 'null'] } },
      { type: 'array', items: { anyOf: [{ type: 'number' }, NULL] } },
    ],
    [
      { description: 'd', type: ['array', 'string'], items: { type: 'string' }, minLength: 1 },
      {
        description: 'd',
        anyOf: [
          { type: 'array', items: { type: 'string' } },
          { type: 'string', minLength: 1 },
        ],
      },
    ],
    [{ $ref: '#', nullable: true }, { anyOf: [{ $ref: '#' }, NULL] }],
    [{}, ANY_VALUE],
    [true, ANY_VALUE],
  ])('Kimi may write every value of the argument %j, required or not', async (given, sent) => {
    const { tools } = await body('kimi:kimi-k2.6', withSchema(object({ a: given, b: given }, { required: ['a'] })));
    expect(tools[0].function.parameters.properties).toEqual({ a: sent, b: sent });
  });

  test('Kimi gets references only to $defs', async () => {
    const properties = { a: { type: 'string' }, b: { $ref: '#/properties/a' }, c: { $ref: '#/definitions/List' } };
    const definitions = { List: { type: 'array', items: { $ref: '#/definitions/List' } } };
    const { tools } = await body('kimi:kimi-k2.6', withSchema({ type: 'object', properties, definitions }));
    expect(tools[0].function.parameters).toEqual({
      type: 'object',
      properties: { a: { type: 'string' }, b: { $ref: '#/$defs/a_0' }, c: { $ref: '#/$defs/List_1' } },
      required: [],
      $defs: { a_0: { type: 'string' }, List_1: { type: 'array', items: { $ref: '#/$defs/List_1' } } },
    });
  });

  test('Grok still reads the choices that xAI refuses as an enum', async () => {
    const { tools } = await body('xai:grok-4.5', withSchema(object({ a: { type: 'string', enum: ['image/png'] } })));
    expect(tools[0].parameters.properties.a).toEqual({ type: 'string', description: '{"enum":["image/png"]}' });
  });

  test.each([
    ['openrouter', 'anthropic/claude-sonnet-5'],
    ['deepseek', 'deepseek-v4-pro'],
  ])('a format that was relaxed for %s is checked on the way back', async (provider, model) => {
    const fields = format(object({ n: { type: 'integer', minimum: 1 } }));
    await expect(ask(provider, model, { text: '{"n":0}' }, fields)).rejects.toMatchObject({
      kind: 'invalid_response',
      text: '{"n":0}',
    });
    expect((await ask(provider, model, { text: '{"n":1}' }, fields)).text).toBe('{"n":1}');
  });

  test('a call that breaks the relaxed schema of a strict tool has an error in place of arguments', async () => {
    const fields = withSchema(object({ url: { type: 'string', format: 'uri' } }), true);
    const toolCalls = ['no link', 'https://a.example'].map((url) => ({ name: 'f', arguments: { url } }));
    const result = await ask('openrouter', 'openai/gpt-5.5', { toolCalls }, fields);
    expect(result.toolCalls[0]).toMatchObject({ arguments: undefined, error: expect.stringContaining('$.url') });
    expect(result.toolCalls[1].arguments).toEqual({ url: 'https://a.example' });
  });

  test.each([
    ['kimi:kimi-k2.6', { thinking: { type: 'disabled' } }],
    ['alibaba:qwen3.7-plus', { enable_thinking: false }],
  ])('%s stops thinking for a forced tool', async (model, off) => {
    expect(await body(model, { tools: [tool('f')], tool_choice: 'required' })).toMatchObject(off);
  });

  test('text is no answer to a forced tool on Ollama', async () => {
    const fetch = async () => Response.json({ message: { role: 'assistant', content: 'No.' }, done: true });
    const request = { model: 'ollama:qwen3', messages: HI, tools: [tool('f')], tool_choice: 'required' };
    await expect(createClient({ fetch, env: {} }).chat(request)).rejects.toThrow('did not call a tool');
  });

  test.each([
    ['kilocode:anthropic/claude-sonnet-5', { reasoning: { effort: 'high' } }],
    ['deepinfra:openai/gpt-oss-120b', { reasoning_effort: 'high' }],
  ])('an effort reaches %s', async (model, sent) => {
    expect(await body(model, { reasoning_effort: 'high' })).toMatchObject(sent);
  });
});

test.each([
  ['ID3\x04\0\0\0\0\0\0\0\0', 'audio/mp3'],
  ['RIFF\x24\x08\0\0WAVEfmt ', 'audio/wav'],
  ['\0\0\0\x20ftypisom', 'video/mp4'],
  ['\0\0\0\x18ftypmp42', 'video/mp4'],
])('a file with no name that begins %j goes to Gemini as %s', async (bytes, mimeType) => {
  const messages = [user([{ type: 'file', file: { file_data: btoa(bytes) } }])];
  const { contents } = await body('gemini:gemini-3.5-flash', { messages });
  expect(contents[0].parts[0].inlineData.mimeType).toBe(mimeType);
});
