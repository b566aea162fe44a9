import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { user } from './cli.js';

describe.concurrent('writing a provider', { timeout: 60_000 }, () => {
  test('a new package passes its test and the checks, packs, and can be added and removed', async () => {
    const { run, exec, dir } = user();
    expect((await run(['new', '@Corp/provider-1.ai', '--dir', 'a b', '--json'])).json()).toMatchObject({
      provider: '1.ai',
      package: '@corp/provider-1.ai',
    });
    const cwd = 'a b';
    const steps = [
      exec(process.execPath, ['--test'], { cwd }),
      run(['check'], { cwd }),
      exec('npm', ['pack'], { cwd }),
    ];
    expect((await Promise.all(steps)).map(({ code }) => code)).toEqual([0, 0, 0]);

    expect((await run(['add', 'a b/corp-provider-1.ai-1.0.0.tgz', '--json'])).json().providers).toEqual(['1.ai']);
    expect(JSON.parse(readFileSync(join(dir, 'home/package.json'), 'utf8')).type).toBe('module');
    expect((await run(['request', '-m', '1.ai:m', '--curl', 'Hi'])).out).toContain('"$_1_AI_API_KEY"');
    await run(['remove', '1.ai']);
    expect((await run(['explain', '1.ai'])).code).toBe(2);
  });

  test('add runs no script of a folder', async () => {
    const script = `node -e "require('fs').writeFileSync('ran', '')"`;
    const manifest = { name: 'p', version: '1.0.0', hermes: { providers: [{ name: 'p' }] } };
    const { run, dir } = user({
      'p/package.json': JSON.stringify({ ...manifest, scripts: { prepare: script, postinstall: script } }),
      'p/index.js': "module.exports = { name: 'p' };",
    });
    expect((await run(['add', './p'])).code).toBe(0);
    expect(readdirSync(join(dir, 'p'))).not.toContain('ran');
  });

  test.each(['--global', 'a; touch x', 'github:a/b', './plain', 'acme'])(
    'add refuses %j before npm runs',
    async (spec) => {
      const { run, dir } = user({ 'plain/package.json': '{}', 'acme/package.json': '{"name":"other","hermes":{}}' });
      expect((await run(['add', '--', spec])).code).toBe(2);
      expect(existsSync(join(dir, 'home'))).toBe(false);
    },
  );

  test('new leaves an existing folder alone, and takes no path for a name', async () => {
    const { run, dir } = user({ 'acme/notes.txt': 'Mine' });
    const results = await Promise.all([run(['new', 'acme']), run(['new', '../acme', '--plugin'])]);
    expect([results.map(({ code }) => code), readdirSync(dir, { recursive: true }).length]).toEqual([[2, 2], 2]);
  });

  test('new --plugin patches a provider that is installed', async () => {
    const { run } = user();
    await run(['new', 'kimi', '--plugin', '--base-url', 'https://llm.corp.example/v1']);
    const { json } = await run(['request', '-m', 'moonshot:kimi-k2.6', '--json', 'Hi']);
    expect(json()).toMatchObject({ url: 'https://llm.corp.example/v1/chat/completions', body: { max_tokens: 32000 } });
  });

  test('a new package that moves an installed provider keeps its rules, and takes its other names along', async () => {
    const { run, exec } = user();
    await run(['new', 'kimi', '--base-url', 'https://llm.corp.example/v1']);
    const steps = [exec(process.execPath, ['--test'], { cwd: 'kimi' }), run(['check', 'kimi']), run(['add', './kimi'])];
    expect((await Promise.all(steps)).map(({ code }) => code)).toEqual([0, 0, 0]);
    const { json } = await run(['request', '-m', 'moonshot:kimi-k2.6', '--json', 'Hi']);
    expect(json()).toMatchObject({ url: 'https://llm.corp.example/v1/chat/completions', body: { max_tokens: 32000 } });
  });

  test('check fails when the manifest and the profile disagree', async () => {
    const { run, dir } = user();
    await run(['new', 'acme']);
    writeFileSync(join(dir, 'acme/index.js'), "export default { name: 'acme', baseUrl: 'https://other.example' };");
    const { out, code } = await run(['check', 'acme']);
    expect([out, code]).toEqual([expect.stringContaining('✗ manifest'), 1]);
  });
});
