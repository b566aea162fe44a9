import { describe, expect, test } from 'vitest';
import { serverFor, user } from './cli.js';

describe.concurrent('request', () => {
  test('shows a file as the provider would get it, with the key masked and like changes grouped', async () => {
    const turn = [
      { role: 'user', content: 'Hi' },
      { role: 'assistant', content: 'Hello' },
    ];
    const body = { model: 'kimi:kimi-k2.6', temperature: 0.2, stream: true, messages: [...turn, ...turn, turn[0]] };
    const text = JSON.stringify(body, null, 1).replace('{', '{"seed": 9007199254740993,');
    const { run } = user({ 'r.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    const { out } = await run(['request', '--file', 'r.json'], { env: { KIMI_API_KEY: 'kimi-secret' } });
    expect(out).toMatch(/^POST https:\/\/api\.moonshot\.ai\/v1\/chat\/completions\n.*Bearer \*\*\*.*"stream": true/s);
    expect(out).toContain('messages[*].reasoning_content (2 times)');
    expect(out).toContain('"seed": 9007199254740993');
    expect(out).toContain('dropped temperature');
    expect(out).not.toContain('kimi-secret');
  });

  test.for([
    ['mistral:7b', 'http://gpu:11434/api/chat'],
    ['mistral:mistral-large-latest', 'https://api.mistral.ai/v1/chat/completions'],
  ])('with Ollama as the default, -m %s goes to %s', async ([model, url]) => {
    const { run } = user({ 'home/config.yaml': 'model: { provider: ollama, default: qwen3 }' });
    const { json } = await run(['request', '-m', model, '--json', 'Hi'], { env: { OLLAMA_HOST: 'gpu' } });
    expect(json().url).toBe(url);
  });

  test.skipIf(process.platform === 'win32').for([
    ['short', 1],
    ['long', 5000],
  ] as const)('--curl sends a %s prompt as it is, and reads secrets from variables', async ([, times], t) => {
    const server = await serverFor(t, 'Hi');
    const prompt = 'it\'s $(touch x) `id` "\\n" \u009b *** \nJSON\n!'.repeat(times);
    const { run, exec } = user({
      'home/config.yaml': `providers:
  work: { base_url: "${server.url}", key_env: WORK_KEY, extra_headers: { x-team-token: "\${TEAM}" } }`,
    });
    const env = { WORK_KEY: 'work-secret', TEAM: 'team-secret' };
    const { out } = await run(['request', '-m', 'work:m', '--curl'], { input: prompt, env });
    expect(out).not.toMatch(/-secret|\u009b/);
    await exec('sh', [], { input: out, env });
    expect(server.requests[0]).toMatchObject({
      headers: { authorization: 'Bearer work-secret', 'x-team-token': 'team-secret' },
      body: { model: 'm', messages: [{ content: prompt }] },
    });
  });

  test('--curl names the variable when there is no key', async () => {
    const { out, err } = await user().run(['request', '-m', 'anthropic:claude-sonnet-4-5', '--curl', 'Hi']);
    expect(out).toContain(`-H 'x-api-key: '"$ANTHROPIC_API_KEY"`);
    expect(err).toContain('Export ANTHROPIC_API_KEY');
  });

  test.each([
    ['{\n"messages": [],\n}', 'at line 3, column 1'],
    ['{"messages": [{"role": "usr", "content": "Hi"}]}', 'messages[0].role'],
  ])('says where %j is wrong', async (input, place) => {
    const { err, code } = await user().run(['request', '-m', 'kimi:k', '--file', '-'], { input });
    expect([err, code]).toEqual([expect.stringContaining(place), 2]);
  });
});
