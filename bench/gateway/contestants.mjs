// For an upstream's URL and dialect, each contestant gives its program, and any headers that a request needs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmFolder } from '../../scripts/outside.mjs';
import { root } from '../../scripts/workspace.mjs';
import { MODEL } from '../lib/data.mjs';
import { CHILD_ENV, scratch } from '../lib/stage.mjs';
import { DIALECTS } from './dialects.mjs';

export const TOKEN = 'dummy';

export function written(name, content, folder = scratch) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

/** An alias, and ten keys that have every limit. The limits are too high to be reached. */
function gatewayFile() {
  const limits = { models: [MODEL], requests_per_minute: 1e9, tokens_per_day: 1e12, usd_per_day: 1e9 };
  const tokens = Array.from({ length: 10 }, (_, i) => (i ? `${i}`.repeat(32) : TOKEN));
  return written('gateway.yaml', {
    models: { [MODEL]: `up:${MODEL}` },
    keys: Object.fromEntries(tokens.map((token, i) => [`team-${i}`, { token, ...limits }])),
    prices: { 'up:*': { input: 1, output: 4 } },
  });
}

export const CONTESTANTS = {
  hermes(upstream, dialect) {
    const up = { base_url: `${upstream}/v1`, api_mode: DIALECTS[dialect].apiMode, api_key: 'upstream-key' };
    written('config.yaml', { providers: { up } }, CHILD_ENV.HERMES_HOME);
    return { file: join(root, 'packages/cli/bin.js'), args: ['serve', '--config', gatewayFile()] };
  },
  portkey: (upstream, dialect) => ({
    file: join(
      npmFolder('portkey', { '@portkey-ai/gateway': '1.15.2' }),
      'node_modules/@portkey-ai/gateway/build/start-server.js',
    ),
    args: ['--headless'],
    headers: { 'x-portkey-provider': dialect, 'x-portkey-custom-host': `${upstream}/v1` },
  }),
  proxy: (upstream) => ({
    file: written(
      'proxy.mjs',
      `import { createServer, request } from 'node:http';
      createServer((incoming, outgoing) => {
        const pass = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
        incoming.pipe(request(process.argv[2] + incoming.url, { method: 'POST', headers: incoming.headers }, pass));
      }).listen();`,
    ),
    args: [upstream],
  }),
};
