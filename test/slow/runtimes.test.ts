import { join } from 'node:path';
import { startServer as startScripted } from '@hermes/provider-testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer, stopServers } from '../../scripts/loopback-server.mjs';
import { runtimes } from '../../scripts/peers.mjs';
import { newFolder, run } from './support/commands.js';
import { chatProgram, kimiAt, minimalApp } from './support/packages.js';
import { bundleWorker } from './support/worker.js';

const REPLY = { text: 'Hello from 世界', provider: 'kimi-coding' };
const server = await startScripted([{ text: REPLY.text, chunkBytes: 7 }]);
let app: string;

beforeAll(async () => {
  app = await minimalApp({ 'chat.js': chatProgram('@hermes/provider-client') });
});
afterAll(() => Promise.all([server.close(), stopServers()]));

// Bun and Deno do not load Node's loopback guard, and both would otherwise call home.
const QUIET = { NODE_OPTIONS: '', DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1' };

test.each([
  ['node20', [], {}],
  ['node24', [], {}],
  ['bun', ['--no-install'], QUIET],
  ['deno', ['run', '--cached-only', '--allow-net=127.0.0.1', '--allow-env', '--allow-read', '--allow-sys'], QUIET],
])('%s finds an installed provider and streams a reply', async (name, args, env) => {
  const output = await run(app, [runtimes[name](), ...args, 'chat.js', 'kimi:kimi-k2.6'], {
    ...kimiAt(server),
    ...env,
  });
  expect(JSON.parse(output)).toEqual(REPLY);
});

test('the worker bundle streams a reply in workerd, with no Node compatibility', async () => {
  const bindings = Object.entries(kimiAt(server)).map(([name, text]) => `(name = "${name}", text = "${text}")`);
  const folder = newFolder({
    'worker.js': (await bundleWorker(app)).code,
    'config.capnp': `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        sockets = [(name = "http", http = (), service = "main")],
        services = [
          (name = "internet", network = (allow = ["127.0.0.1/32"])),
          (name = "main", worker = (
            modules = [(name = "worker.js", esModule = embed "worker.js")],
            bindings = [${bindings}],
            compatibilityDate = "2025-01-01",
          )),
        ],
      );`,
  });
  const url = await startServer('/', (port) => ({
    command: runtimes.workerd(),
    args: ['serve', join(folder, 'config.capnp'), `--socket-addr=http=127.0.0.1:${port}`],
  }));
  const response = await fetch(url, { method: 'POST', body: JSON.stringify([{ role: 'user', content: 'Hi' }]) });
  expect(await response.text()).toBe(JSON.stringify(REPLY));
});
