import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { defineProvider } from '@hermes/provider-core';
import { describe, expect, test } from 'vitest';
import { loggedIn, request } from './login-server.js';

const built = new URL('../dist/index.js', import.meta.url);

/** Runs `code` in a new process, with `store` from the built package. */
function run(path: string, code: string, before = '', limits = 'true') {
  const script = `${before}
    const store = (await import(${JSON.stringify(built)})).fileStore({ path: ${JSON.stringify(path)} });
    ${code}`;
  return promisify(execFile)('bash', [
    '-c',
    `${limits}; exec "$0" --input-type=module -e "$1"`,
    process.execPath,
    script,
  ]);
}

const printKey = (profile) =>
  `process.stdout.write(await store.getKey(${JSON.stringify(profile)}, { env: {}, fetch }).catch((error) => error.message));`;

describe.skipIf(!existsSync(built))('across processes', () => {
  test('eight that share one expired single-use refresh token spend it once', async () => {
    const { server, store, profile } = await loggedIn(0);
    // Whoever refreshes first waits until all eight have read the expired token.
    const folder = JSON.stringify(dirname(store.path));
    const code = `
      const fs = await import('node:fs');
      const ready = () => fs.readdirSync(${folder}).filter((name) => name.startsWith('ready')).length === 8;
      const key = store.getKey(${JSON.stringify(profile)}, { env: {}, async fetch(...args) {
        while (!ready()) await new Promise((resolve) => setTimeout(resolve, 20));
        return fetch(...args);
      } });
      fs.writeFileSync(${folder} + '/ready' + process.pid, '');
      process.stdout.write(await key);`;
    const results = await Promise.all(Array.from({ length: 8 }, () => run(store.path, code)));
    expect(results.map(({ stdout }) => stdout)).toEqual(Array(8).fill('access-2'));
    expect(server.seen).toHaveLength(1);
  });

  test('one that is killed halfway through a write loses no login, and blocks nobody for good', async () => {
    const { store, profile } = await loggedIn(3600);
    const dieWriting = `
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const write = fs.writeFileSync;
      fs.writeFileSync = (path, text, options) => {
        write(path, text.slice(0, text.length / 2), options);
        process.kill(process.pid, 'SIGKILL');
      };
      syncBuiltinESMExports();`;
    await expect(run(store.path, `await store.saveKey({ name: 'other' }, 'sk-one');`, dieWriting)).rejects.toThrow();
    expect(readdirSync(dirname(store.path))).toHaveLength(3);
    expect(await store.getKey(profile, request)).toBe('access-1');

    utimesSync(`${store.path}.lock`, 0, 0);
    await store.saveKey(defineProvider({ name: 'other' }), 'sk-two');
    expect(await store.list()).toHaveLength(2);
    expect(readdirSync(dirname(store.path))).toEqual(['provider-credentials.json']);
  });

  test('a full disk spends no refresh token, and leaves no draft', async () => {
    const { server, store, profile } = await loggedIn(0);
    await store.saveKey(defineProvider({ name: 'other' }), 'k'.repeat(5000));
    expect((await run(store.path, printKey(profile), '', 'ulimit -f 4')).stdout).toMatch(/Cannot write/);
    expect(server.seen).toEqual([]);
    expect(readdirSync(dirname(store.path))).toEqual(['provider-credentials.json']);
    expect(await store.getKey(profile, request)).toBe('access-2');
  });

  test('a read-only home serves a token that is still valid', async () => {
    const { server, store, profile } = await loggedIn(3600, {}, 100);
    const home = dirname(store.path);
    chmodSync(store.path, 0o444);
    chmodSync(home, 0o555);
    // Root may write anywhere, so the child gives up that right once it is inside the home.
    const asUser = `for (const name of ['.', '..', '../..']) (await import('node:fs')).chmodSync(${JSON.stringify(home)} + '/' + name, name === '.' ? 0o555 : 0o755);
      if (process.getuid() === 0) process.seteuid(65534);`;
    const { stdout } = await run(store.path, asUser + printKey(profile)).finally(() => chmodSync(home, 0o700));
    expect([stdout, server.seen]).toEqual(['access-1', []]);
  });

  test("a renewal leaves signals to the application's own handler", async () => {
    const { store, profile } = await loggedIn(0);
    const code = `
      const emit = process.emit;
      process.once('SIGTERM', () => setTimeout(() => process.stdout.write(' drained'), 50));
      ${printKey(profile)}
      if (process.emit !== emit || process.listenerCount('SIGINT')) process.exit(3);
      const alive = setTimeout(() => {}, 10_000);
      process.once('SIGTERM', () => clearTimeout(alive));
      process.kill(process.pid, 'SIGTERM');`;
    expect((await run(store.path, code)).stdout).toBe('access-2 drained');
  });

  test("several that find a dead process's lock still spend the refresh token once", async () => {
    const { server, store, profile } = await loggedIn(0);
    mkdirSync(`${store.path}.lock`);
    utimesSync(`${store.path}.lock`, 0, 0);
    const results = await Promise.all([1, 2, 3].map(() => run(store.path, printKey(profile))));
    expect(results.map(({ stdout }) => stdout)).toEqual(Array(3).fill('access-2'));
    expect(server.seen).toHaveLength(1);
  });
});
