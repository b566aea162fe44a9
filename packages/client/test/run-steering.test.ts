import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { calls, collect, failureOf, hi, setUp, tool } from './support.js';

const read = tool('read', () => 'Text');
const roles = (messages) => messages.map(({ role }) => role).join(' ');
const names = (body) => body.tools?.map((one) => one.function.name);

describe('steering', () => {
  test('prepareStep changes the model, history and tools of one step', async () => {
    const { client, bodies } = await setUp([calls('read'), calls('read', 'write'), 'Done']);
    const write = vi.fn();
    const changes = { model: 'other', messages: [{ role: 'user', content: 'Short' }], tools: [tool('write', write)] };
    const prepareStep = vi.fn(({ step }) => (step === 1 ? changes : undefined));
    const result = await client.run({ ...hi, tools: [read], prepareStep });
    expect(bodies().map((body) => [body.model, body.messages.length, names(body)])).toEqual([
      ['m', 1, ['read']],
      ['other', 1, ['write']],
      ['m', 6, ['read']],
    ]);
    expect(result.steps[1].toolResults).toMatchObject([{ error: 'There is no tool named read.' }, { name: 'write' }]);
    expect(prepareStep.mock.calls.map(([{ messages, steps }]) => [messages.length, steps.length])).toEqual([
      [1, 0],
      [3, 1],
      [6, 2],
    ]);
  });

  test('stopWhen ends the run, and onStep and the stream have every added message', async () => {
    const { client } = await setUp([calls('read')]);
    const saved = [];
    const onStep = async ({ messages }) => saved.push(...messages);
    const stream = client.run({
      ...hi,
      tools: [read],
      stream: true,
      onStep,
      stopWhen: ({ steps }) => steps.length > 1,
    });
    const steps = (await collect(stream)).filter(({ type }) => type === 'step');
    const { messages, pending } = await stream.result();
    expect([roles(messages), pending]).toEqual(['assistant tool assistant tool', []]);
    expect([saved, steps.flatMap((step) => step.messages)]).toEqual([messages, messages]);
  });

  test.each(['prepareStep', 'stopWhen', 'onStep'])(
    'a %s that throws is named, and the steps are kept',
    async (hook) => {
      const { client } = await setUp([calls('read')]);
      const cause = new Error('Oops');
      const throwing = ({ step }) => (step === 0 ? undefined : Promise.reject(cause));
      const error = await failureOf(client.run({ ...hi, tools: [read], [hook]: throwing }));
      expect(error).toMatchObject({ kind: 'config', message: `${hook} threw: Oops`, cause });
      expect([roles(error.messages), error.steps.length, error.usage.inputTokens]).toEqual(['assistant tool', 1, 10]);
      expect(JSON.stringify(error)).not.toContain('Text');
    },
  );

  test.each([
    [{ onStepFinish() {} }, /onStepFinish is not known/],
    [{ maxStep: 3 }, /Did you mean "maxSteps"/],
    [{ prepareStep: () => ({ activeTools: [] }) }, /prepareStep returned activeTools/],
    [{ tools: [{ ...read, requireApproval: true }] }, /tools\[0\].requireApproval is not known.*needsApproval/],
    [{ tools: [{ ...read, function: { name: 'a', needsApproval: true } }] }, /tools\[0\].function.needsApproval/],
    [{ tools: [{ ...read, needsApproval: 'always' }] }, /needsApproval must be/],
    [{ tools: [{ type: 'web_search', needsApproval: true }] }, /the vendor runs/],
    [{ tools: [read, read] }, /tools\[1\].function.name is "read"/],
    [{ schema: z.object({ at: z.date() }) }, /schema cannot be written as JSON Schema/],
    [{ approvals: { a: 1 } }, /approvals\["a"\] must be/],
  ])('refuses %o by name before anything is sent', async (fields, message) => {
    const { client, server } = await setUp(['Hi']);
    await expect(client.run({ ...hi, tools: [read], ...fields })).rejects.toThrow(message);
    expect(server.requests).toEqual([]);
  });

  test('a turn that the vendor paused goes back as it is', async () => {
    const content = [{ type: 'server_tool_use', id: 's1', name: 'web_search', input: { query: 'x' } }];
    const body = { type: 'message', content, stop_reason: 'pause_turn', usage: { input_tokens: 1, output_tokens: 1 } };
    const { client, bodies } = await setUp([{ body }, 'Found'], { apiMode: 'anthropic_messages' });
    expect((await client.run({ ...hi, model: 'claude-sonnet-4-5' })).text).toBe('Found');
    expect(roles(bodies()[1].messages)).toBe('user assistant');
  });
});

describe('a final answer with a schema', () => {
  const schema = z.object({ city: z.string() });
  const answer = { toolCalls: [{ name: 'response', arguments: { city: 'Oslo' } }] };

  test('goes natively to a model that can still call tools', async () => {
    const { client, bodies } = await setUp([calls('read'), '{"city":"Oslo"}']);
    expect((await client.run({ ...hi, model: 'gpt-5.5', tools: [read], schema })).object).toEqual({ city: 'Oslo' });
    expect(bodies().map((body) => [body.response_format.type, names(body)])).toEqual(
      Array(2).fill(['json_schema', ['read']]),
    );
  });

  test('is offered as a tool where a grammar would rule out the other tools', async () => {
    const { client, bodies } = await setUp([calls('read'), answer]);
    const result = await client.run({ ...hi, tools: [read], schema });
    expect([result.object, result.messages.at(-1)]).toEqual([
      { city: 'Oslo' },
      { role: 'assistant', content: '{"city":"Oslo"}' },
    ]);
    expect([bodies()[0].response_format, bodies()[0].tool_choice, names(bodies()[0])]).toEqual([
      undefined,
      undefined,
      ['response', 'read'],
    ]);
  });

  test('is asked for again after prose, and after a misfit only with repairs', async () => {
    const { client, bodies } = await setUp(['It is Oslo.', '{"city":7}', '{"city":"Oslo"}', '{"city":7}']);
    const result = await client.run({ ...hi, tools: [read], schema, repairs: 1 });
    expect([result.object, roles(result.messages)]).toEqual([
      { city: 'Oslo' },
      'assistant user assistant user assistant',
    ]);
    expect([bodies()[1].response_format.type, bodies()[1].tools]).toEqual(['json_schema', undefined]);
    const error = await failureOf(client.run({ ...hi, tools: [read], schema }));
    expect([error.kind, error.text, error.usage.inputTokens]).toEqual(['invalid_response', '{"city":7}', 10]);
  });

  test('is not taken from a reply that also calls other tools', async () => {
    const { client } = await setUp([
      { toolCalls: [...answer.toolCalls, ...calls('read').toolCalls] },
      '{"city":"Rome"}',
    ]);
    expect((await client.run({ ...hi, tools: [read], schema })).object).toEqual({ city: 'Rome' });
  });
});

describe('an abort', () => {
  const hang = () => new Promise(() => {});

  test.each([[[]], [[{ call: (_, next) => next() }]]])('keeps the tools that have run', async (middleware) => {
    const { client } = await setUp([calls('read'), calls('read', 'hang', 'last')], {}, { middleware });
    const controller = new AbortController();
    const saved = [];
    const tools = [read, tool('hang', hang), tool('last', async () => void controller.abort())];
    const request = { ...hi, tools, onStep: ({ messages }) => saved.push(...messages) };
    const error = await failureOf(client.run(request, { signal: controller.signal }));
    expect(error).toBe(controller.signal.reason);
    expect(saved.slice(3).map(({ content }) => content)).toEqual([
      'Text',
      expect.stringMatching(/may or may not/),
      'Done.',
    ]);
    expect([error.messages, error.usage.inputTokens]).toEqual([saved, 20]);
  });

  test('of several runs never shows one the messages of another', async () => {
    const { client } = await setUp([calls('hang')]);
    const controller = new AbortController();
    const started = vi.fn(hang);
    const start = () => failureOf(client.run({ ...hi, tools: [tool('hang', started)] }, { signal: controller.signal }));
    const runs = [start(), start()];
    await vi.waitUntil(() => started.mock.calls.length === 2, { interval: 1 });
    controller.abort();
    expect((await Promise.all([...runs, start()])).map(({ messages }) => messages)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});
