import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@hermes/provider-testkit';
import { describe, expect, test } from 'vitest';
import { serverFor, user } from '../../packages/cli/test/cli.js';
import { root } from '../../scripts/workspace.mjs';

const config = (url, model = 'first', more = '') => ({
  'home/config.yaml': `model: { provider: work, default: "${model}" }\nproviders: { work: { base_url: "${url}" }${more} }`,
});

describe('naming a model', () => {
  test.each(['z-ai/glm-5.2:free', 'qwen3:8b', 'gpt-5.5', 'llama3:instruct-q4_K_M'])(
    '%s is the default provider’s',
    async (id) => {
      const { run } = user(config('https://work.example/v1'));
      const { url, body } = (await run(['request', '-m', id, '--json', 'Hi'])).json();
      expect([url, body.model]).toEqual(['https://work.example/v1/chat/completions', id]);
    },
  );

  test('a mistyped provider is refused, and an id alone needs a default', async () => {
    const mistyped = await user(config('https://work.example/v1')).run(['request', '-m', 'kimmi:kimi-k2.6', 'Hi']);
    const alone = await user().run(['request', '-m', 'gpt-5.5', 'Hi']);
    expect([mistyped.err, alone.err]).toEqual([
      expect.stringMatching(/Did you mean "kimi.*work:kimmi:kimi-k2.6/),
      expect.stringContaining('pick'),
    ]);
  });

  test("the default provider's key does not follow a base URL that names no provider", async (t) => {
    const server = await serverFor(t, 'Hi');
    const { run } = user({
      'home/config.yaml': 'model: { provider: kimi, default: k }',
      'home/.env': 'KIMI_API_KEY=secret',
    });
    await run(['chat', '-m', 'qwen3:8b', '--base-url', server.url, 'Hi']);
    expect(server.requests.map(({ model, headers }) => [model, headers.authorization])).toEqual([
      ['qwen3:8b', undefined],
    ]);
  });
});

describe('list', () => {
  test('searches names, hosts and variables, and --all shows as many as --json', async () => {
    const { run } = user();
    expect((await run(['list', 'Moonshot.AI'])).out).toMatch(/^PROVIDER.*\nkimi-coding /);
    expect((await run(['list', 'antropic'])).err).toMatch(/No provider matches.*anthropic/);
    expect((await run(['list', '--all'])).out.trim().split('\n')).toHaveLength(
      (await run(['list', '--json'])).json().length + 1,
    );
  });

  test('counts Copilot as ready with a token of its own, or once it is the default', async () => {
    const ready = async (files, env) =>
      (await user(files).run(['list', '--ready', '--json'], { env })).json().map(({ name }) => name);
    const env = { GITHUB_TOKEN: 'gho_general' };
    expect(await ready({}, env)).toEqual([]);
    expect(await ready({}, { ...env, COPILOT_GITHUB_TOKEN: 'gho_own' })).toEqual(['copilot']);
    expect(await ready({ 'home/config.yaml': 'model: { provider: copilot, default: m }' }, env)).toEqual(['copilot']);
  });
});

// util-linux's `script` gives the command a terminal.
describe.runIf(process.platform === 'linux')('pick', () => {
  /** Runs it, typing each answer once its cue is on the screen. It gives the screen and the saved settings. */
  async function pick(files, steps) {
    const home = join(user(files).dir, 'home');
    const env = { ...process.env, HERMES_HOME: home, NO_COLOR: '1', BIN: join(root, 'packages/cli/bin.js') };
    const child = spawn('script', ['-qec', 'stty cols 120 rows 40; node "$BIN" pick', '/dev/null'], {
      env,
      timeout: 60_000,
    });
    let screen = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      screen += text;
      if (steps[0] && screen.includes(steps[0][0])) child.stdin.write(steps.shift()[1]);
    });
    await once(child, 'close');
    return { screen, saved: readFileSync(join(home, 'config.yaml'), 'utf8') };
  }

  test('starts on the default, even one that is not listed, and does not tick a dead endpoint', async (t) => {
    const server = await serverFor(t, 'Hi', { models: ['first', 'second'] });
    const dead = await startServer('Hi');
    await dead.close();
    const { screen, saved } = await pick(config(server.url, 'unlisted', `, attic: { base_url: "${dead.url}" }`), [
      ['work ✓ (current)', '\r'],
      ['unlisted (current)', '\r'],
    ]);
    expect(screen).toContain('attic (not answering)');
    expect(screen).toContain('The default is custom:work:unlisted');
    expect(saved).toMatch(/default: "?unlisted/);
  });

  test.for([
    ['org/new:free', 'org/new:free'],
    ['big', 'big'],
    ['mini', 'big-mini'],
  ])('saves what was meant by typing %s', async ([typed, id], t) => {
    const server = await serverFor(t, 'Hi', { models: ['big-mini', 'big', 'first'] });
    const { screen } = await pick(config(server.url), [
      ['work ✓', '\r'],
      ['first (current)', `${typed}\r`],
    ]);
    expect(screen).toContain(`The default is custom:work:${id},`);
  });
});

test("an error's advice names settings of the command, and no option of the library", async (t) => {
  const server = await serverFor(t, { text: 'One two three', intervalMs: 500 });
  const { run } = user({
    'home/config.yaml': `model: { provider: slow, default: m }\nagent: { api_max_retries: 0 }\nproviders: { slow: { url: "${server.url}", request_timeout_seconds: 0.05 } }`,
  });
  const errorOf = async (command, model) =>
    (await run([command, '-m', model, 'Hi'], { env: { AWS_REGION: 'no region' } })).err;
  const errors = [
    await errorOf('chat', 'slow:m'),
    await errorOf('request', 'bedrock:m'),
    await errorOf('request', 'custom:m'),
  ];
  expect(errors).toEqual(
    ['request_timeout_seconds', 'AWS_REGION', '--base-url'].map((text) => expect.stringContaining(text)),
  );
  expect(errors.join()).not.toMatch(/option|timeoutMs|baseUrl/i);
});
