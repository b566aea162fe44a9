import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serverFor, user } from '../../packages/cli/test/cli.js';
import { install, run as runProgram } from './support/commands.js';

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

test.each([['--typescript'], ['--protocol'], ['--typescript', '--protocol']])(
  'new %s %s passes its test and the checks',
  async (...flags) => {
    const { run, dir } = user();
    await run(['new', 'acme', ...flags]);
    await install(join(dir, 'acme'), ['npm', 'install']);
    await runProgram(join(dir, 'acme'), ['npm', 'test']);
    expect((await run(['check', 'acme', '--json'])).json().failures).toEqual([]);
    expect((await run(['add', './acme'])).code).toBe(0);
  },
);

test('a protocol with no mock server passes once an exchange is recorded, and the file holds no key', async (t) => {
  const server = await serverFor(t, 'Hi', {
    intercept: ({ rawBody, headers }) => ({
      body: rawBody.includes('"role":"tool"')
        ? { text: 'Rain.', stop: 'done', echo: headers.authorization }
        : {
            calls: [{ id: 'a', name: JSON.parse(rawBody).functions[0].name, arguments: '{"city":"Oslo"}' }],
            stop: 'done',
          },
    }),
  });
  const { run, dir } = user({ 'home/.env': 'ACME_API_KEY=real-secret-key' });
  await run(['new', 'acme', '--protocol']);
  writeFileSync(join(dir, 'acme/conformance.js'), 'export default {};');
  expect((await run(['check', 'acme'])).out).toContain('check --record');

  expect((await run(['check', 'acme', '--record', 'large', '--base-url', server.url])).code).toBe(0);
  expect(server.requests[0].headers.authorization).toBe('Bearer real-secret-key');
  expect(readFileSync(join(dir, 'acme/conformance.recording.json'), 'utf8')).not.toContain('real-secret-key');
  expect([(await run(['check', 'acme'])).code, server.requests.length]).toEqual([0, 2]);

  edit(join(dir, 'acme/protocol.js'), (code) => code.replace('sink.text(text)', 'sink.text(text + text)'));
  expect((await run(['check', 'acme'])).out).toMatch(/✗ round-trip.*Rain\.Rain\./);
});

test('check and add refuse a package whose files leave out its code, as a folder or a tarball', async () => {
  const { run, exec, dir } = user();
  await run(['new', 'acme', '--protocol']);
  edit(join(dir, 'acme/package.json'), (text) => text.replace('"protocol.js",', ''));
  await exec('npm', ['pack', './acme']);
  for (const args of [
    ['check', 'acme'],
    ['add', './acme'],
    ['add', './hermes-provider-acme-1.0.0.tgz'],
  ]) {
    const { out, err, code } = await run(args);
    expect([out + err, code > 0]).toEqual([expect.stringContaining('protocol.js'), true]);
  }
  expect((await run(['explain', 'acme'])).code).toBe(2);
});

test('check warns of an override whose package name gives it no guard', async () => {
  const { run } = user();
  await run(['new', '@corp/kimi', '--dir', 'plain']);
  await run(['new', '@corp/hermes-provider-kimi', '--dir', 'guarded']);
  expect((await run(['check', 'plain'])).err).toContain('has no guard');
  expect((await run(['check', 'guarded'])).err).not.toContain('guard');
});

test('link --check and doctor follow the dependencies, and link leaves a file of the user’s alone', async () => {
  const app = (dependencies) => JSON.stringify({ dependencies, scripts: { build: 'esbuild app.js --bundle' } });
  const { run, dir } = user({ 'package.json': app({ 'hermes-provider-acme': '1' }) });
  await run(['new', 'acme', '--dir', 'node_modules/hermes-provider-acme']);
  const state = async () => [
    (await run(['link', '--check'])).code,
    (await run(['doctor', '--json', '--project', '.'])).json().findings.find(({ check }) => check === 'link').status,
  ];
  expect(await state()).toEqual([1, 'warning']);
  await run(['link']);
  edit(
    join(dir, 'hermes-providers.js'),
    (code) => `\uFEFF${code.replaceAll('\n', '\r\n').replace(/"(\w+)":/g, '$1: ')}`,
  );
  expect(await state()).toEqual([0, 'ok']);
  writeFileSync(join(dir, 'package.json'), app({}));
  expect(await state()).toEqual([1, 'error']);

  rmSync(join(dir, 'hermes-providers.js'));
  writeFileSync(join(dir, 'hermes-providers.js'), 'mine');
  expect([(await run(['link'])).code, readFileSync(join(dir, 'hermes-providers.js'), 'utf8')]).toEqual([2, 'mine']);
});
