import { build } from 'esbuild';

const WORKER = `
import { createClient } from '@hermes/provider-client';
import { registerProvider } from '@hermes/provider-core';
import kimi from '@hermes/provider-kimi';

registerProvider(kimi);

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
export async function bundleWorker(app) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: WORKER, resolveDir: app },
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
