import { join } from 'node:path';
import { build } from 'esbuild';
import { startServer } from '../../../scripts/loopback-server.mjs';
import { runtimes } from '../../../scripts/peers.mjs';
import { newFolder } from './commands.js';

const KIMI_ALONE = `
import { createClient } from '@hermes/provider-client';
import { registerProvider } from '@hermes/provider-core';
import kimi from '@hermes/provider-kimi';

registerProvider(kimi);`;

const HANDLER = `
export default {
  async fetch(request, env) {
    if (request.method === 'GET') return new Response('ready');
    const stream = createClient({ env }).stream({ model: 'kimi:kimi-k2.6', messages: await request.json() });
    let text = '';
    for await (const event of stream) if (event.type === 'text') text += event.text;
    return Response.json({ text, provider: (await stream.result()).provider });
  },
};
`;

/** A worker that chats with Kimi, as one file, bundled from an application's packages with Wrangler's conditions. */
export async function bundleWorker(app, imports = KIMI_ALONE) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: imports + HANDLER, resolveDir: app },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['workerd', 'worker', 'browser'],
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0].text, imports: Object.values(metafile.outputs).flatMap(({ imports }) => imports) };
}

/** Runs a bundle in workerd, with no Node compatibility, and gives its answer to one message. */
export async function askWorker(code, env) {
  const bindings = Object.entries(env).map(([name, text]) => `(name = "${name}", text = "${text}")`);
  const folder = newFolder({
    'worker.js': code,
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
  return response.text();
}
