// Loads the client and every bundled provider from source, so that a comparison needs no build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { root } from '../workspace.mjs';

const ENV = {
  AWS_REGION: 'us-east-1',
  AZURE_FOUNDRY_BASE_URL: 'https://example.openai.azure.com/openai/v1',
  CLOUDFLARE_ACCOUNT_ID: 'account',
  VERTEX_PROJECT_ID: 'project',
};

/** Gives the bundled profiles, and a client for dry runs at each. `plugins` are esbuild's. */
export async function loadClients(plugins = []) {
  const folder = mkdtempSync(join(tmpdir(), 'hermes-models-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, 'all.mjs');
  await build({
    stdin: {
      contents: "export { createClient, listProviders } from './index.js';",
      resolveDir: join(root, 'packages/all/src'),
    },
    ...{ bundle: true, format: 'esm', platform: 'node', conditions: ['@hermes/source'], outfile, plugins },
    // A dry run signs nothing and sends nothing.
    external: ['undici', 'google-auth-library', '@aws-sdk/*'],
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
  });
  // The providers in the user's own home must not replace the bundled ones.
  process.env.HERMES_HOME = folder;
  const { createClient, listProviders } = await import(pathToFileURL(outfile));
  const profiles = await listProviders();
  const clients = new Map(profiles.map((provider) => [provider.name, createClient({ provider, env: ENV })]));
  return { profiles, clients };
}
