import { execFile } from 'node:child_process';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { defineProvider } from '@hermes/provider-core';
import { describe, expect, test } from 'vitest';
import { loggedIn, request } from './login-server.js';

const built = new URL('../dist/index.js', import.meta.url);

/** Runs `code` in a new process, with `store` from the built package. */
function run(path: string, code: string, before = '') {
  const script = `${before}
    const store = (await import(${JSON.stringify(built)})).fileStore({ path: ${JSON.stringify(path)} });
    ${code}`;
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
}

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
});
