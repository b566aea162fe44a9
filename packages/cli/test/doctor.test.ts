import { describe, expect, test } from 'vitest';
import { serverFor, user } from './cli.js';

const lines = ({ findings }: { findings: Record<string, string>[] }) =>
  findings.map(({ status, subject, check, message }) => `${status} ${subject} ${check}: ${message}`).join('\n');

describe.concurrent('doctor', () => {
  test('finds each kind of fault, and contacts only what is set up', async (t) => {
    const good = await serverFor(t, 'Hi', { models: ['big-1'] });
    const refusing = await serverFor(t, 'Hi', { intercept: () => ({ status: 401, error: 'Bad key' }) });
    const { run } = user({
      'home/.env': 'WORK_KEY=file-secret',
      'home/providers/broken.yaml': 'name: [',
      'home/providers/idle.yaml': `name: idle\nbaseUrl: ${good.origin}/idle`,
      'home/providers/proxy.yaml': `extends: kimi\nbaseUrl: ${good.origin}/kimi`,
      'home/config.yaml': `model: { provider: work, default: big-2, max_tokns: 5 }
providers:
  work: { base_url: "${good.url}", key_env: WORK_KEY }
  stale: { base_url: "${refusing.url}", api_key: stale-secret }
fallback_providers: [{ provider: nvidia, model: m }]`,
    });
    const { json, out, code } = await run(['doctor', '--json'], { env: { WORK_KEY: 'shell-secret' } });
    for (const expected of [
      /warning config files: .*max_tokens/,
      /error plugins load: .*broken\.yaml/,
      /info plugins shadowing: kimi-coding/,
      /warning custom:work key: .*WORK_KEY is used, and differs from WORK_KEY in \.env/,
      /warning custom:work model: .*Did you mean "big-1"/,
      /error custom:stale reachable: .*Bad key/,
      /error nvidia key: There is no key/,
    ]) {
      expect(lines(json())).toMatch(expected);
    }
    expect([code, good.requests.map(({ path }) => path)]).toEqual([1, ['/v1/models']]);
    expect(out).not.toContain('-secret');
  });

  test('says when the base URL lacks /v1, and gives custom a fix that works for a refused key', async (t) => {
    const server = await serverFor(t, 'Hi', {
      intercept: ({ path }) =>
        path === '/v1/models' ? undefined : { status: path.startsWith('/v1') ? 401 : 404, error: 'No' },
    });
    const probe = (url: string) => user().run(['doctor', 'custom:m', '--base-url', url, '--probe']);
    const [bare, keyless] = await Promise.all([probe(server.origin), probe(server.url)]);
    expect(bare.out).toMatch(/Add \/v1 to the base URL.*ends in \/v1/s);
    expect(keyless.out).toContain('--key-env');
  });

  test('reports a config.yaml that cannot be parsed', async () => {
    const { out, code } = await user({ 'home/config.yaml': 'model: [' }).run(['doctor']);
    expect([out, code]).toEqual([expect.stringMatching(/✗ files: .*config\.yaml:1/), 1]);
  });

  test('--probe tells what works from what is ignored, refused or unknown', async (t) => {
    const weather = { toolCalls: [{ name: 'get_weather', arguments: { city: 'Paris' } }] };
    const server = await serverFor(t, [
      'Hello there, you',
      weather,
      { status: 400, error: 'required is unsupported' },
      weather,
      { text: 'Well', finishReason: 'length' },
      '{"said":"Hi","polite":true}',
    ]);
    const { json, code } = await user().run(['doctor', 'custom:m', '--base-url', server.url, '--probe', '--json']);
    const probes = json().findings.filter(({ subject }: { subject: string }) => subject === 'custom:m');
    expect(lines({ findings: probes }).replaceAll(' custom:m', '').split('\n')).toEqual([
      'ok streaming: The reply came in 3 pieces.',
      'ok usage: 10 tokens in, 5 out.',
      'ok tools: The model called the tool.',
      'warning tool_choice required: Refused: required is unsupported',
      'warning tool_choice named: Ignored: the model called get_weather.',
      'info tool_choice none: Unknown: the reply ran past 1024 tokens.',
      'ok JSON schema: The reply fits the schema.',
    ]);
    expect(code).toBe(0);
  });
});
