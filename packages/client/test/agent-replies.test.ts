import { defineTool } from '@hermes/provider-client';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { calls, collect, failureOf, hi, setUp, tool } from './support.js';

const schema = z.object({ a: z.string() });

test.each([
  'Here it is:\n```json\n{"a":"x ``` y"}\n```\nAnything else?',
  'Not this: ```\r\n{"a":"no"}\r\n```\r\nBut this: ```JSON\r\n{"a":"x ``` y"}\r\n```',
])('object finds fenced JSON among prose: %j', async (text) => {
  const { client } = await setUp([text]);
  expect((await client.object({ ...hi, schema })).object).toEqual({ a: 'x ``` y' });
});

test('chat declares a tool that was written for run', async () => {
  const { client, bodies } = await setUp(['Hi']);
  const pay = defineTool({
    function: { name: 'pay', parameters: schema },
    execute() {},
    needsApproval: true,
    timeoutMs: 5,
  });
  await client.chat({ ...hi, tools: [pay] });
  const parameters = expect.objectContaining({ required: ['a'] });
  expect(bodies()[0].tools).toEqual([{ type: 'function', function: { name: 'pay', parameters } }]);
});

test('a failed object stream keeps its text and its value so far', async () => {
  const { client } = await setUp(['{"a":"Os']);
  const stream = client.object({ ...hi, schema, stream: true });
  expect(stream.partial().text).toBe('');
  await failureOf(collect(stream));
  expect(stream.partial()).toMatchObject({ text: '{"a":"Os', object: { a: 'Os' } });
});

test('a run that is left keeps its finished steps and its latest reply', async () => {
  const { client } = await setUp([calls('ls'), 'Done']);
  const stream = client.run({ ...hi, tools: [tool('ls', () => 'a.txt')], stream: true });
  for await (const event of stream) if (event.type === 'text') break;
  const { text, messages, steps } = stream.partial();
  expect(text).toMatch(/^D/);
  expect(messages[1]).toMatchObject({ role: 'tool', content: 'a.txt' });
  expect(steps[0].toolResults).toHaveLength(1);
});
