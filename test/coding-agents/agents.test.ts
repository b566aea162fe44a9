import { describe, expect, test } from 'vitest';
import { setUp, TOKEN } from '../../packages/gateway/test/setup.js';
import { NOTE, workplace } from './agents.js';

const ANSWER = 'It says marmalade.';
const SIGNATURE = 'c2lnbmVkIGJ5IHRoZSB1cHN0cmVhbQ==';

/** A model that reads the note with whichever tool it is offered, and then answers. */
function reader(note: () => string, extra: object) {
  return ({ rawBody }) => {
    if (/complexity_score/.test(rawBody)) return '{"complexity_reasoning":"Simple.","complexity_score":10}';
    if (rawBody.includes(NOTE)) return { reasoning: 'Now I know.', text: ANSWER, signature: SIGNATURE, ...extra };
    const command = { cmd: 'cat note.txt' };
    const ways = {
      exec: { input: `text(await tools.exec_command(${JSON.stringify(command)}))` },
      exec_command: command,
      Read: { file_path: note() },
      read_file: { file_path: note() },
    };
    const name = Object.keys(ways).find((each) => rawBody.includes(`"name":"${each}"`));
    const toolCalls = [{ name, arguments: ways[name] }];
    return { reasoning: 'I should read it.', text: 'Reading.', signature: SIGNATURE, toolCalls, ...extra };
  };
}

async function start(target: string, extra = {}, serve = {}) {
  const log = [];
  const options = { models: { '*': target }, log: (line) => log.push(line), ...serve };
  const { gateway, upstream } = await setUp(
    reader(() => place.note, extra),
    {},
    options,
  );
  const place = workplace(gateway.url, TOKEN);
  return { place, upstream, log };
}

async function finishesTurn(agent: string, model: string | undefined, target: string, extra = {}, serve = {}) {
  const { place, upstream, log } = await start(target, extra, serve);
  const { failed, stdout, stderr } = await place[agent](model);
  expect({ failed, stdout }, stderr).toEqual({ failed: false, stdout: expect.stringContaining(ANSWER) });
  // Without a model, Gemini CLI first has the task scored.
  const calls = agent === 'geminiCli' && !model ? 3 : 2;
  expect(log.filter(({ route }) => route !== 'unknown').map(({ status }) => status)).toEqual(Array(calls).fill(200));
  expect(upstream.requests).toHaveLength(calls);
  const last = upstream.requests.at(-1);
  for (const text of [NOTE, SIGNATURE]) expect(last.rawBody).toContain(text);
  return last;
}

test.each([
  ['codex', undefined],
  ['codex', 'gpt-5.5'],
  ['codex', 'coder'],
  ['claudeCode', undefined],
  ['claudeCode', 'coder'],
  ['geminiCli', undefined],
  ['geminiCli', 'coder'],
  ['agentsSdk', undefined],
])('%s (model: %s) finishes a turn on Chat Completions, with no request repeated', async (agent, model) => {
  const { body } = await finishesTurn(agent, model, 'chat:deepseek-v4');
  expect(body.messages.find(({ role }) => role === 'assistant').reasoning_content).toBe('I should read it.');
  expect(new Set(body.tools.map(({ type }) => type))).toEqual(new Set(['function']));
  expect(body.messages.map(({ role }) => role).join()).toMatch(/^(system,)?(user,)+assistant,tool(,user)?$/);
});

describe.each(['codex', 'claudeCode', 'geminiCli'])('%s', (agent) => {
  test.each(['messages:claude-opus-5-6', 'responses:gpt-5.5', 'gemini:gemini-3-pro'])(
    'finishes a turn on %s',
    (target) => finishesTurn(agent, 'coder', target),
  );

  test('accepts keep-alives before and between events', () =>
    finishesTurn(agent, 'coder', 'chat:deepseek-v4', { delayMs: 200, intervalMs: 40 }, { keep_alive_seconds: 0.01 }));

  // Paced, so that Gemini's last signature comes after the text has gone out.
  test('accepts a signature that comes after the answer', () =>
    finishesTurn(agent, 'coder', 'gemini:gemini-3-pro', { intervalMs: 20 }));

  test('stops at a spent budget', async () => {
    const keys = { team: { token: TOKEN, tokens_per_day: 1 } };
    const { place, log } = await start('chat:deepseek-v4', {}, { token: 'the-operators', keys });
    const { failed, stdout, stderr } = await place[agent]('coder');
    expect(failed).toBe(true);
    expect(
      log.filter(({ route }) => route !== 'unknown').map(({ status }) => status),
      stdout + stderr,
    ).toEqual([429]);
  });
});
