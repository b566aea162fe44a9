import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OUTLINES } from '../../all/src/outlines.generated.js';
import { serverFor, user } from './cli.js';

const PROXY =
  'extends: kimi\nbaseUrl: https://llm.corp.example/v1?sig=url-secret\ndefaultHeaders: { x-pass: header-secret }';

describe.concurrent('setting up', () => {
  test('list gives each credential and source, and carries on past a broken plugin', async () => {
    const { run } = user({
      'home/.env': 'NVIDIA_API_KEY=nvidia-secret\nGITHUB_TOKEN=ghp_for-other-tools',
      'home/providers/proxy.yaml': PROXY,
      'home/providers/groq.yaml': 'name: [',
    });
    const { out, err, code } = await run(['list']);
    expect(out).toMatch(/^nvidia +✓ \$NVIDIA_API_KEY +bundled/m);
    expect(out).toMatch(/^kimi-coding +- missing +plugin-file \S+proxy\.yaml/m);
    expect(out).toMatch(/^\d+ more providers can be set up\. Search them with "hermes-providers list WORD"/m);
    expect(out).not.toMatch(/^(anthropic|copilot)/m);
    expect(out).toMatch(/^groq +✗ cannot load/m);
    expect([err, code]).toEqual([expect.stringMatching(/^warning: .*groq\.yaml:1.*\n$/), 0]);
  });

  test('list says the same of a bundled provider whether or not it has to import it', async () => {
    // A blank value is no key, but it makes the command import the provider to find that out.
    const variables = Object.values(OUTLINES).flatMap(({ envVars, baseUrlEnvVar }) => [envVars, baseUrlEnvVar ?? []]);
    const env = Object.fromEntries(variables.flat().map((name) => [name, ' ']));
    const { run } = user();
    const [outlined, imported] = await Promise.all([run(['list', '--json']), run(['list', '--json'], { env })]);
    expect(outlined.json().length).toBeGreaterThan(100);
    expect(outlined.json()).toEqual(imported.json());
  });

  test('with no provider in config.yaml, the bundled one whose key is set is chosen', async () => {
    const { run } = user({ 'home/config.yaml': 'model: any', 'home/.env': 'NVIDIA_API_KEY=nvidia-secret' });
    expect((await run(['request', '--json', 'Hi'])).json().url).toMatch(/^https:..integrate\.api\.nvidia\.com/);
  });

  test("explain gives a model's rules, and where each came from", async () => {
    const { run } = user({ 'home/config.yaml': 'model_rules: [{ match: ^prod-chat$, like: gemini-3.5-flash }]' });
    expect((await run(['explain', 'google:prod-chat', '--json'])).json()).toMatchObject({
      provider: 'gemini',
      sources: { family: { layer: 'package' }, refusesPenalties: { layer: 'profile' }, like: { layer: 'config' } },
    });
  });

  test('explain gives the root, the winner, what it shadows and a profile without secrets', async () => {
    const { run } = user({ 'home/providers/proxy.yaml': PROXY, 'app/package.json': '{}' });
    const { json, out } = await run(['explain', 'Kimi', '--json', '--project', 'app']);
    expect(json()).toMatchObject({
      name: 'kimi-coding',
      applicationRoot: expect.stringMatching(/app$/),
      source: { layer: 'plugin-file' },
      shadows: [{ origin: '@hermes/provider-kimi' }],
      profile: { baseUrl: 'https://llm.corp.example/v1?sig=***' },
    });
    expect(out).not.toContain('-secret');
  });

  test('models marks a list as live or fallback, and never shows unknown as free', async (t) => {
    const priced = {
      id: 'a\u001b[2J\nb',
      context_length: 131072,
      pricing: { prompt: '0.0000006', completion: '0.000002' },
    };
    const server = await serverFor(t, 'Hi', { intercept: () => ({ body: { data: [priced, { id: 'plain' }] } }) });
    const { run } = user();
    const [live, fallback] = await Promise.all([
      run(['models', 'custom', '--base-url', server.url]),
      run(['models', 'nvidia', '--json']),
    ]);
    expect(live.out).toMatch(/^a\[2J b +131K +\$0\.60 \/ \$2\.00 .* live\nplain +\? +\? +\? +\? +live$/m);
    expect(fallback.json()).toMatchObject({ source: 'fallback', error: expect.stringContaining('NVIDIA_API_KEY') });
  });

  test('models shows the context sizes in config.yaml, and pick drops that of the old default', async (t) => {
    const server = await serverFor(t, 'Hi', { models: ['a', 'b', 'c'] });
    const { run, dir } = user({
      'home/config.yaml': `model:\n  provider: work\n  default: a\n  context_length: 1000
providers: { work: { url: "${server.url}", context_length: 3000, models: { b: { context_length: 2000 } } } }`,
    });
    const sizes = (await run(['models', '--json'])).json().models.map(({ contextTokens }) => contextTokens);
    expect(sizes).toEqual([1000, 2000, 3000].map((value) => ({ value, source: 'config' })));
    await run(['pick', 'work:b']);
    expect(readFileSync(join(dir, 'home/config.yaml'), 'utf8')).toContain('# context_length: 1000');
  });

  test('the default model may have the name of an endpoint', async () => {
    const { run } = user({
      'home/config.yaml': `model: { provider: custom, default: qwen, base_url: "http://localhost:1/v1" }
custom_providers: [{ name: qwen, base_url: "http://localhost:1/v1" }]`,
    });
    expect((await run(['request', '--json', 'Hi'])).json().body.model).toBe('qwen');
  });

  test("the default model's timeout applies to its provider alone", async (t) => {
    const server = await serverFor(t, { text: 'One two three', intervalMs: 20 });
    const { run } = user({
      'home/config.yaml': `model: { provider: a, default: m, request_timeout_seconds: 0.01 }
agent: { api_max_retries: 0 }
providers: { a: { url: "${server.url}" }, b: { url: "${server.url}" } }`,
    });
    const [usual, other] = await Promise.all([run(['chat', 'Hi']), run(['chat', '-m', 'b:m', 'Hi'])]);
    expect([usual.err, other.out]).toEqual([expect.stringContaining('(timeout)'), 'One two three\n']);
  });

  test('pick saves a model that is given and keeps the comments, but cannot ask without a terminal', async () => {
    const { run, dir } = user({ 'home/config.yaml': '# Mine\nterminal: { backend: local } # Theirs\n' });
    const [saved, asked] = await Promise.all([run(['pick', 'kimi:kimi-k2.6']), run(['pick'])]);
    expect([saved.code, asked.code]).toEqual([0, 2]);
    expect(readFileSync(join(dir, 'home/config.yaml'), 'utf8')).toMatch(/# Mine\n.*# Theirs\n.*default: kimi-k2\.6/s);
  });

  test('a key that is piped to login is used until logout', async (t) => {
    const server = await serverFor(t, 'Hi');
    const { run } = user();
    const chat = ['chat', '-m', 'kimi:k', '--base-url', server.url, 'Hi'];
    expect((await run(['login', 'kimi'], { input: '\uFEFFsaved-secret\r\n' })).code).toBe(0);
    await run(chat);
    await run(['logout', 'moonshot']);
    expect((await run(chat)).code).toBe(2);
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer saved-secret']);
  });

  test('login refuses a key on the command line without repeating it', async () => {
    const { err, code } = await user().run(['login', 'kimi', 'sk-secret']);
    expect([err, code]).toEqual([expect.not.stringContaining('sk-secret'), 2]);
  });

  test('login shows a device code, and saves the approved login', async (t) => {
    const code = { device_code: 'd', user_code: 'WXYZ', verification_uri: 'https://acme.example/go', expires_in: 60 };
    const token = { access_token: 'access-1', token_type: 'Bearer' };
    const { origin } = await serverFor(t, 'Hi', {
      intercept: ({ path }) => ({ body: path === '/device' ? { ...code, interval: 0.01 } : token }),
    });
    const oauth = { deviceAuthorizationUrl: `${origin}/device`, tokenUrl: `${origin}/token`, clientId: 'app' };
    const { run } = user({ 'home/providers/acme.yaml': JSON.stringify({ name: 'acme', baseUrl: origin, oauth }) });
    expect((await run(['login', 'acme'])).err).toMatch(/https:\/\/acme\.example\/go.*WXYZ.*Saved the login/s);
    expect((await run(['list', '--ready', '--json'])).json()).toMatchObject([
      { name: 'acme', credential: { from: 'saved' } },
    ]);
  });

  test('serve routes with the configuration, wants its token, and drains on SIGTERM', async (t) => {
    const upstream = await serverFor(t, { text: 'one two three', intervalMs: 40 });
    const child = user({ 'home/config.yaml': `providers: { work: { base_url: "${upstream.url}" } }` }).start([
      ...['serve', '--port', '0', '--json'],
    ]);
    t.onTestFinished(() => void child.kill());
    const exited = once(child, 'exit');
    const { url, token } = JSON.parse(String(await once(child.stdout, 'data')));
    expect((await fetch(`${url}/models`)).status).toBe(401);
    const response = await fetch(`${url}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: 'work:m', stream: true, messages: [{ role: 'user', content: 'Hi' }] }),
    });
    child.kill('SIGTERM');
    expect(await response.text()).toMatch(/three.*\[DONE\]/s);
    expect(await exited).toEqual([0, null]);
  });
});
