import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { serve } from '../../../test/support/serve.js';
import { typeErrors } from '../../../test/support/type-errors.js';
import { hi, setUp } from './support.js';

describe('object', () => {
  const schema = z.object({ city: z.string() });
  const plain = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };

  test.each([
    ['Zod', schema],
    ['ArkType', type({ city: 'string' })],
    ['Valibot', toStandardJsonSchema(v.object({ city: v.string() }))],
    ['JSON Schema', plain],
  ])('takes %s, and throws the raw text of a reply that does not fit', async (_, given) => {
    const { client, bodies } = await setUp(['{"city":"Oslo"}', '{"city":7}']);
    expect((await client.object({ ...hi, schema: given })).object).toEqual({ city: 'Oslo' });
    expect(bodies()[0].response_format.json_schema.schema).toMatchObject(plain);
    await expect(client.object({ ...hi, schema: given })).rejects.toMatchObject({
      kind: 'invalid_response',
      text: '{"city":7}',
      message: expect.stringContaining('city'),
    });
  });

  const formatFor = async (fields, reply) => {
    const { client, bodies } = await setUp([reply]);
    const { object } = await client.object({ ...hi, ...fields });
    return { object, ...bodies()[0].response_format.json_schema };
  };

  test('asks for a Standard Schema in strict mode, unless that would rule out a value', async () => {
    expect(await formatFor({ schema: z.object({ to: schema }) }, '{"to":{"city":"Oslo"}}')).toMatchObject({
      strict: true,
      schema: { additionalProperties: false, properties: { to: { additionalProperties: false } } },
    });
    const open = [z.object({ city: z.string().optional() }), z.looseObject(schema.shape), plain];
    for (const given of open) {
      const sent = await formatFor({ schema: given }, '{"city":"Oslo"}');
      expect(sent.strict).toBe(false);
      expect(sent.schema.additionalProperties).not.toBe(false);
    }
    const link = z.object({ url: z.url() });
    expect((await formatFor({ schema: link }, '{"url":"https://example.com"}')).strict).toBe(false);
  });

  test('sends a name, a root and references that OpenAI takes', async () => {
    const city = { ...plain, additionalProperties: false };
    expect((await formatFor({ schema, schemaName: 'My city' }, '{"city":"Oslo"}')).name).toBe('My_city');
    expect(await formatFor({ schema: { ...city, type: ['object', 'null'] } }, '{"value":null}')).toMatchObject({
      object: null,
      schema: { type: 'object' },
    });
    const list = { type: 'array', items: { $ref: '#/definitions/city' }, definitions: { city } };
    expect(await formatFor({ schema: list }, '{"value":[]}')).toMatchObject({
      strict: true,
      schema: { definitions: { city }, properties: { value: { items: list.items } } },
    });
    const tree = { type: 'array', items: { $ref: '#' } };
    expect(await formatFor({ schema: tree }, '{"value":[[]]}')).toMatchObject({ strict: false, object: [[]] });
  });

  test("does not take a call of a run's tool for the answer of the same name", async () => {
    const call = (name, city) => ({ toolCalls: [{ name, arguments: { city } }] });
    const { client, bodies } = await setUp([call('place', 'oslo?'), call('place_answer', 'Oslo')]);
    const tools = [{ function: { name: 'place', parameters: schema }, execute: () => 'Oslo' }];
    const { object, toolResults } = await client.run({ ...hi, tools, schema, schemaName: 'place' });
    expect([object, toolResults.length]).toEqual([{ city: 'Oslo' }, 1]);
    expect(bodies()[0].tools.map((tool) => tool.function.name)).toEqual(['place_answer', 'place']);
  });

  test('a reply that was cut off is an error, even if it parses', async () => {
    const { client } = await setUp([{ text: '{"value":12}', finishReason: 'length' }]);
    await expect(client.object({ ...hi, schema: z.number() })).rejects.toMatchObject({
      text: '{"value":12}',
      message: expect.stringContaining('cut off'),
    });
  });

  test('a target with no structured output is asked through a forced tool', async () => {
    const { client, bodies } = await setUp([{ toolCalls: [{ name: 'response', arguments: { value: ['a'] } }] }], {
      apiMode: 'anthropic_messages',
    });
    const result = await client.object({ ...hi, schema: z.array(z.string()) });
    expect(result).toMatchObject({
      object: ['a'],
      toolCalls: [],
      finishReason: 'stop',
      message: { content: '{"value":["a"]}' },
    });
    expect(bodies()[0].tool_choice).toEqual({ type: 'tool', name: 'response' });
  });

  test('a server that refuses the schema and then the tool is asked in JSON mode', async () => {
    const refusals = ['This response_format type is unavailable', 'It does not support this tool_choice'].map(
      (error) => ({ status: 400, error }),
    );
    const { client, bodies } = await setUp([...refusals, '```json\n{"city":"Oslo"}\n```']);
    expect((await client.object({ ...hi, schema })).object).toEqual({ city: 'Oslo' });
    expect(bodies().map((body) => body.response_format?.type ?? body.tool_choice.type)).toEqual([
      'json_schema',
      'function',
      'json_object',
    ]);
    expect(bodies()[2].messages[0].content).toContain('"city"');
  });
});

describe('run', () => {
  const weather = (execute) => ({
    type: 'function',
    function: { name: 'weather', parameters: z.object({ city: z.string() }) },
    execute,
  });
  const asks = (...cities) => ({
    toolCalls: cities.map((city) => ({ name: 'weather', arguments: { city } })),
    usage: { inputTokens: 10, outputTokens: 2 },
  });

  test('runs parallel calls together, and gives back the new messages and the summed usage', async () => {
    const { client, bodies } = await setUp([
      asks('Oslo', 'Rome'),
      { text: 'Done', usage: { inputTokens: 5, outputTokens: 1 } },
    ]);
    const started = [];
    const execute = async ({ city }) => {
      started.push(city);
      await vi.waitUntil(() => started.length === 2, { interval: 1 });
      return { city };
    };
    const result = await client.run({ ...hi, tools: [weather(execute)], tool_choice: 'required' });
    expect(result.messages.map(({ content }) => content)).toEqual([null, '{"city":"Oslo"}', '{"city":"Rome"}', 'Done']);
    expect(result).toMatchObject({ text: 'Done', usage: { inputTokens: 15, outputTokens: 3 } });
    expect(bodies().map((body) => body.tool_choice)).toEqual(['required', undefined]);
    expect(hi.messages).toHaveLength(1);
  });

  test("invalid arguments, an unknown tool and a tool's error go back to the model", async () => {
    const execute = vi.fn().mockRejectedValue(new Error('No such city'));
    const { client } = await setUp([
      { toolCalls: [...asks(7, 'Mu').toolCalls, { name: 'other', arguments: {} }] },
      'Sorry',
    ]);
    const { messages } = await client.run({ ...hi, tools: [weather(execute)] });
    expect(
      messages
        .slice(1, 4)
        .map(({ content }) => content)
        .join('\n'),
    ).toMatch(/Invalid arguments: \$.city.*\nError: No such city\n.*no tool named other/);
    expect(execute).toHaveBeenCalledTimes(1);
  });

  test('stops at maxSteps with every call answered, and a retry runs no tool twice', async () => {
    const execute = vi.fn(() => 'Rain');
    const { client } = await setUp([
      asks('Oslo'),
      { status: 503, error: 'Busy', headers: { 'retry-after': '0' } },
      asks('Rome'),
    ]);
    const result = await client.run({ ...hi, tools: [weather(execute)], maxSteps: 2 });
    expect([result.finishReason, result.messages.at(-1).role]).toEqual(['tool_calls', 'tool']);
    expect(execute.mock.calls.map(([{ city }]) => city)).toEqual(['Oslo', 'Rome']);
  });

  test('a failure carries the messages of the tools that have run', async () => {
    const { client } = await setUp([asks('Oslo'), { status: 400, error: 'No' }]);
    const error = await client.run({ ...hi, tools: [weather(() => 'Rain')] }).catch((thrown) => thrown);
    expect(error.messages.map(({ role }) => role)).toEqual(['assistant', 'tool']);
  });

  test('an abort reaches a running tool and ends the run without waiting for it', async () => {
    const { client, server } = await setUp([asks('Oslo')]);
    const controller = new AbortController();
    let heard: AbortSignal;
    const execute = (_, { signal }) => {
      heard = signal;
      controller.abort('stop');
      return new Promise(() => {});
    };
    await expect(client.run({ ...hi, tools: [weather(execute)] }, { signal: controller.signal })).rejects.toBe('stop');
    expect([heard.aborted, server.requests.length]).toEqual([true, 1]);
  });

  test('streams every step', async () => {
    const { client } = await setUp([asks('Oslo'), 'Rain']);
    const stream = client.run({ ...hi, stream: true, tools: [weather(() => 4)] });
    const types = [];
    for await (const event of stream) if (event.type !== 'tool_call_delta') types.push(event.type);
    expect(types).toEqual(['tool_call', 'finish', 'tool_result', 'step', 'text', 'finish', 'step']);
    expect((await stream.result()).steps).toHaveLength(2);
  });
});

describe('embed', () => {
  const embed = (text) => [Number(text), 1];

  test.each(['chat_completions', 'gemini'])('%s embeds in batches, in input order', async (apiMode) => {
    const { client, server } = await setUp([], { apiMode }, {}, { embed });
    const input = Array.from({ length: 200 }, (_, i) => `${i}`);
    expect((await client.embed({ model: 'e', input }, { batchSize: 96 })).embeddings).toEqual(input.map(embed));
    expect(server.requests).toHaveLength(3);
  });

  test('vectors are put in order by index, and a missing one is an error', async () => {
    const body = { data: [1, 0].map((index) => ({ index, embedding: [index] })) };
    const { client } = await setUp([], {}, { maxRetries: 0 }, { intercept: () => ({ status: 200, body }) });
    expect((await client.embed({ model: 'e', input: ['a', 'b'] })).embeddings).toEqual([[0], [1]]);
    await expect(client.embed({ model: 'e', input: ['a', 'b', 'c'] })).rejects.toMatchObject({
      kind: 'invalid_response',
    });
  });

  test('only a fallback with the same model stands in', async () => {
    const spare = await serve([], { embed });
    const fallbacks = ['chat:large', 'mirror:vendor/e'].map((model) => ({ model, baseUrl: spare.url }));
    const { client } = await setUp(
      [],
      {},
      { maxRetries: 0, fallbacks },
      { intercept: () => ({ status: 500, error: 'Down' }) },
    );
    expect(await client.embed({ model: 'e', input: '3' })).toMatchObject({ provider: 'mirror', embeddings: [[3, 1]] });
    expect(spare.requests).toHaveLength(1);
  });
});

test('objects and tool arguments are inferred', () => {
  const source = `
    import { createClient, defineTool } from '@hermes/provider-client';
    import { toStandardJsonSchema } from '@valibot/to-json-schema';
    import { type } from 'arktype';
    import * as v from 'valibot';
    import { expectTypeOf } from 'vitest';
    import { z } from 'zod';
    const client = createClient();
    const city = z.object({ city: z.string() });
    expectTypeOf((await client.object({ messages: [], schema: city })).object).toEqualTypeOf<{ city: string }>();
    expectTypeOf((await client.object({ messages: [], schema: type({ n: 'number' }) })).object).toEqualTypeOf<{ n: number }>();
    expectTypeOf((await client.object({ messages: [], schema: toStandardJsonSchema(v.array(v.string())) })).object).toEqualTypeOf<string[]>();
    expectTypeOf((await client.object({ messages: [], schema: { type: 'object' } })).object).toBeUnknown();
    const apart = defineTool({ function: { name: 'a', parameters: city }, execute: (args) => expectTypeOf(args).toEqualTypeOf<{ city: string }>() });
    await client.run({
      messages: [],
      tools: [
        apart,
        { type: 'function', function: { name: 'b', parameters: z.object({ n: z.number() }) }, execute: (args) => expectTypeOf(args).toEqualTypeOf<{ n: number }>() },
        { function: { name: 'c', parameters: { type: 'object' } }, execute: (args) => expectTypeOf(args).toEqualTypeOf<Record<string, unknown>>() },
        { function: { name: 'd' }, execute: () => 1 },
      ],
    });
    const list = [apart];
    for await (const event of client.run({ messages: [], tools: list, stream: true })) if (event.type === 'tool_result') event.name;
    const typed = await client.run({
      messages: [],
      schema: city,
      tools: [
        { function: { name: 'double', parameters: z.object({ n: z.number() }) }, execute: async ({ n }) => n * 2, needsApproval: ({ n }) => n > 9 },
        defineTool({ function: { name: 'name', parameters: city }, execute: (args) => args.city }),
        { function: { name: 'ask' } },
        { type: 'web_search' },
      ],
    });
    for (const one of typed.pending) if (one.name === 'double') expectTypeOf(one.arguments.n).toEqualTypeOf<number>();
    const size = defineTool({ function: { name: 'size', parameters: city }, execute: (args) => args.city.length });
    const streamed = client.run({
      messages: [], tools: [size, apart], schema: city, stream: true,
      onStep: ({ result }) => result.toolResults.map((one) => one.name === 'size' && one.result?.toFixed()),
    });
    for await (const event of streamed) if (event.type === 'object') expectTypeOf(event.partial).toEqualTypeOf<{ city?: string }>();
    const inline = await client.run({
      messages: [],
      tools: [{ function: { name: 'n', parameters: city }, execute: ({ city }) => city.length }],
      stopWhen: ({ steps }) => steps.some(({ toolResults }) => toolResults.length > 1),
    });
    expectTypeOf(inline.toolResults[0]?.result).toEqualTypeOf<number | undefined>();
    const hookFirst = await client.run({
      messages: [],
      stopWhen: ({ steps }) => steps.some(({ toolResults }) => toolResults[0]?.name === 'n'),
      tools: [{ function: { name: 'n', parameters: city }, execute: ({ city }) => city.length }],
    });
    expectTypeOf(hookFirst.toolResults[0]?.result).toEqualTypeOf<number | undefined>();
    expectTypeOf(typed.object).toEqualTypeOf<{ city: string } | undefined>();
    for (const one of typed.steps[0]?.toolResults ?? []) {
      if (one.name === 'double' && one.error === undefined) expectTypeOf(one.result).toEqualTypeOf<number>();
      if (one.name === 'name') expectTypeOf(one.result).toEqualTypeOf<string | undefined>();
    }
    await client.countTokens({ messages: [], tools: list });
    for await (const event of client.object({ messages: [], schema: city, stream: true }))
      if (event.type === 'object') expectTypeOf(event.partial).toEqualTypeOf<{ city?: string }>();
    // @ts-expect-error
    await client.run({ messages: [], tools: [{ function: { name: 'a', parameters: city }, execute: ({ town }) => town }] });
    // @ts-expect-error
    (await client.object({ messages: [], schema: city })).object.town;`;
  expect(typeErrors({ inference: source })).toEqual([]);
});
