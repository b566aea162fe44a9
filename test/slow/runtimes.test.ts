import { startServer as startScripted } from '@hermes/provider-testkit';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stopServers } from '../../scripts/loopback-server.mjs';
import { runtimes } from '../../scripts/peers.mjs';
import { root } from '../../scripts/workspace.mjs';
import { newFolder, run } from './support/commands.js';
import { chatProgram, kimiAt, minimalApp } from './support/packages.js';
import { askWorker, bundleWorker } from './support/worker.js';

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
  expect(await askWorker((await bundleWorker(app)).code, kimiAt(server))).toBe(JSON.stringify(REPLY));
});

test('an ESM bundle reads config.yaml and .env, with no banner', async () => {
  const home = newFolder({ '.env': 'MODEL=small', 'config.yaml': 'model: { provider: custom, default: "${MODEL}" }' });
  const contents = "import { loadConfig } from '@hermes/provider-config'; console.log((await loadConfig()).model);";
  const stdin = { contents, resolveDir: `${root}/packages/cli` };
  await build({ stdin, bundle: true, platform: 'node', format: 'esm', outfile: `${home}/app.mjs` });
  expect(await run(home, [process.execPath, 'app.mjs'], { HERMES_HOME: home })).toBe('custom:small\n');
});
