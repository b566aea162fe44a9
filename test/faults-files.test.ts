import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const inPackages = (path: string) => new URL(`../packages/${path}`, import.meta.url);
const cli = fileURLToPath(inPackages('cli/bin.js'));

/** Runs Node in a new home that holds `files`, where no file may grow past `kib`. */
function onFullDisk(kib: number, files: Record<string, string>, args: string[]) {
  const home = mkdtempSync(join(String(process.env.HERMES_HOME), 'full-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  const { status, stderr } = spawnSync('bash', ['-c', `ulimit -f ${kib}; exec "$@"`, '-', process.execPath, ...args], {
    cwd: home,
    env: { ...process.env, HERMES_HOME: home, npm_config_offline: 'true' },
    encoding: 'utf8',
  });
  const left = readdirSync(home, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const after = Object.fromEntries(left.map((one) => [one.name, readFileSync(join(one.parentPath, one.name), 'utf8')]));
  return { failed: status !== 0, stderr, after, home };
}

const script = (name: string, code: string) => [
  '--input-type=module',
  '-e',
  `const library = await import('${inPackages(`${name}/dist/index.js`)}'); ${code}`,
];

describe.skipIf(!existsSync(inPackages('cli/dist')) || process.platform === 'win32')('on a disk that fills', () => {
  test('config.yaml is untouched, and saving says so', () => {
    const files = { 'config.yaml': `model: old\n${'# a line that the user wrote\n'.repeat(300)}` };
    const result = onFullDisk(4, files, script('config', `await library.saveDefaultModel('custom', 'new')`));
    expect(result).toMatchObject({ failed: true, stderr: expect.stringContaining('Cannot save') });
    expect(result.after).toEqual(files);
  });

  test('no part of a catalogue is kept', () => {
    const data = `{ acme: { models: { m: { id: 'm', name: 'x'.repeat(9000) } } } }`;
    const code = `await library.createCatalog({ fetch: async () => Response.json(${data}) }).refresh()`;
    const result = onFullDisk(4, {}, script('catalog', code));
    expect(result).toMatchObject({ failed: true, stderr: expect.stringContaining('Cannot save') });
    expect(result.after).toEqual({});
  });

  test('"new" leaves no folder that would block the next try', () => {
    const { failed, home } = onFullDisk(0, {}, [cli, 'new', 'acme']);
    expect([failed, readdirSync(home)]).toEqual([true, []]);
  });

  test.each([{}, { 'package.json': '{ "private": true }' }])('"add" leaves no cut package.json: %j', (files) => {
    const { failed, after } = onFullDisk(0, files, [cli, 'add', fileURLToPath(inPackages('../providers/arcee'))]);
    expect([failed, after]).toEqual([true, files]);
  });
});
