import { expect, test, vi } from 'vitest';
import { user } from '../../../test/support/messages.js';
import { calls, collect, failureOf, hi, setUp, tool } from './support.js';

/** Pauses a run on `pay`, and gives a function that resumes it from its saved history. */
async function paused(replies, more = []) {
  const ran = [];
  const logged = (name, options) => tool(name, () => void ran.push(name), options);
  const tools = [
    logged('read'),
    logged('pay', { needsApproval: true }),
    logged('send', { needsApproval: true }),
    ...more,
  ];
  const { client, bodies } = await setUp(replies);
  const first = await client.run({ ...hi, tools });
  const saved = JSON.parse(JSON.stringify([...hi.messages, ...first.messages]));
  const resume = (approvals, later = [], fields = {}) =>
    client.run({ ...hi, tools, messages: [...saved, ...later], approvals, ...fields });
  return { ran, first, resume, bodies };
}

test('a call waits for approval while the others run, and none runs twice', async () => {
  const { ran, first, resume, bodies } = await paused([calls('pay', 'read'), 'Paid']);
  expect([ran, first.pending]).toMatchObject([['read'], [{ id: 'pay', arguments: {}, waitsFor: 'approval' }]]);
  const saved = [];
  const second = await resume({ pay: true }, [], { onStep: ({ messages }) => saved.push(...messages) });
  expect([ran, second.text, second.pending, saved]).toEqual([['read', 'pay'], 'Paid', [], second.messages]);
  expect(
    bodies()[1]
      .messages.slice(2)
      .map((message) => message.tool_call_id),
  ).toEqual(['read', 'pay']);
  await resume({ pay: true }, [...second.messages, user('Thanks')]);
  expect(ran).toEqual(['read', 'pay']);
});

test.each([
  [false, 'Error: The user did not approve this call.'],
  ['Too much.', 'Error: The user did not approve this call. Too much.'],
  ['true', 'Error: The user did not approve this call. true'],
])('the decision %j refuses the call', async (decision, content) => {
  const { ran, resume } = await paused([calls('pay'), 'Fine']);
  expect([(await resume({ pay: decision })).messages[0], ran]).toMatchObject([{ content, is_error: true }, []]);
});

test('a call with no decision stays pending, and the model is not asked', async () => {
  const { ran, resume, bodies } = await paused([calls('pay', 'send'), 'Done']);
  expect((await resume()).pending.map(({ id }) => id)).toEqual(['pay', 'send']);
  const second = await resume({ send: true });
  expect([second.pending.map(({ id }) => id), ran, bodies().length]).toEqual([['pay'], ['send'], 1]);
  expect((await resume({ pay: true }, second.messages)).text).toBe('Done');
});

test('a new user message abandons the calls that have no decision', async () => {
  const { ran, resume } = await paused([calls('pay'), 'Fine']);
  expect([(await resume({}, [user('Never mind')])).text, ran]).toEqual(['Fine', []]);
});

test('an approval does not reach a later call with the same id, or a twin in the same reply', async () => {
  const twins = { toolCalls: ['pay', 'read'].map((name) => ({ id: 'c', name })) };
  const { ran, first, resume } = await paused([twins]);
  expect(first.pending).toMatchObject([{ id: 'c', name: 'pay' }]);
  expect([(await resume({ c: true })).pending.length, ran]).toEqual([1, ['read', 'pay', 'read']]);
});

test('a decision that is sent again does not approve a new call to which the server gave the same id', async () => {
  const { ran, resume } = await paused([calls('pay')]);
  const stream = resume({ pay: true }, [], { stream: true });
  const ids = (await collect(stream)).filter(({ type }) => type.startsWith('tool_call')).map(({ id }) => id);
  const { messages, pending } = await stream.result();
  expect([...new Set(ids)]).toEqual([pending[0].id]);
  expect([(await resume({ pay: true }, messages)).pending, ran]).toEqual([pending, ['pay']]);
  await resume({ [pending[0].id]: true }, messages);
  expect(ran).toEqual(['pay', 'pay']);
});

test('a call stays pending when needsApproval has changed its mind', async () => {
  const needsApproval = vi.fn().mockReturnValueOnce(true);
  const { resume } = await paused([calls('rm'), 'Done'], [tool('rm', () => 'Gone', { needsApproval })]);
  expect(await resume()).toMatchObject({ pending: [{ id: 'rm', waitsFor: 'approval' }], messages: [] });
});

test('a call of a tool that only prepareStep gives can be resumed', async () => {
  const { client } = await setUp([calls('rm'), 'Done']);
  const prepareStep = () => ({ tools: [tool('rm', () => 'Gone', { needsApproval: true })] });
  const messages = [...hi.messages, ...(await client.run({ ...hi, prepareStep })).messages];
  expect((await client.run({ ...hi, messages, prepareStep })).pending).toHaveLength(1);
  const { toolResults } = await client.run({ ...hi, messages, prepareStep, approvals: { rm: true } });
  expect(toolResults).toMatchObject([{ result: 'Gone' }]);
});

test('an approval for an unknown call is refused before any tool runs', async () => {
  const { ran, resume } = await paused([calls('pay')]);
  await expect(resume({ pay: true, nope: true })).rejects.toThrow(/approvals\["nope"\].*pending calls are pay/);
  await expect(resume({ pay: true }, [], { tools: [] })).rejects.toThrow(/pay, which is not in tools/);
  expect(ran).toEqual([]);
});

test('a failure after an approved call carries its result', async () => {
  const { resume } = await paused([calls('pay'), { status: 400, error: 'No' }]);
  expect((await failureOf(resume({ pay: true }))).messages).toMatchObject([{ tool_call_id: 'pay', content: 'Done.' }]);
});

test('a tool with no execute waits for its result', async () => {
  const { first, resume } = await paused([calls('ask'), 'Thanks'], [tool('ask')]);
  expect(first.pending).toMatchObject([{ name: 'ask', waitsFor: 'result' }]);
  await expect(resume({ ask: true })).rejects.toThrow(/has no execute/);
  expect((await resume({}, [{ role: 'tool', tool_call_id: 'ask', content: 'Yes' }])).text).toBe('Thanks');
});

test('an open call that needed no approval may have run before a crash, so it is not run again', async () => {
  const { client } = await setUp([calls('read'), 'Done']);
  const execute = vi.fn();
  const { message } = await client.chat(hi);
  await client.run({ ...hi, messages: [...hi.messages, message], tools: [tool('read', execute)] });
  expect(execute).not.toHaveBeenCalled();
});

test('needsApproval may decide by the arguments, and if it throws nothing runs', async () => {
  const { client } = await setUp([{ toolCalls: [1, 500].map((sum) => ({ name: 'pay', arguments: { sum } })) }]);
  const execute = vi.fn();
  const run = (needsApproval) => client.run({ ...hi, tools: [tool('pay', execute, { needsApproval })] });
  await expect(run(({ sum }) => sum > 100 && sum.no.such)).rejects.toThrow(/needsApproval of the tool pay threw/);
  expect(execute).not.toHaveBeenCalled();
  expect((await run(async ({ sum }) => sum > 100)).pending).toMatchObject([{ arguments: { sum: 500 } }]);
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ sum: 1 }]);
});
