// Other clients, runtimes, Valkey and a registry, for benchmarks and tests. Several need a newer Node than the
// workspace allows, so they are installed apart from it, on first use.
// `node scripts/peers.mjs` installs them all and prints where they are.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaProgram, npmFolder } from './outside.mjs';

const PEERS = {
  '@ai-sdk/amazon-bedrock': '5.0.152',
  '@ai-sdk/anthropic': '4.0.129',
  '@ai-sdk/google': '4.0.137',
  '@ai-sdk/openai': '4.0.145',
  '@ai-sdk/openai-compatible': '3.0.103',
  '@anthropic-ai/sdk': '1.25.0',
  '@aws-sdk/client-bedrock-runtime': '3.1199.0',
  '@earendil-works/pi-ai': '1.11.0',
  '@google/genai': '3.12.0',
  '@smithy/node-http-handler': '4.14.3',
  '@xsai/generate-text': '0.4.4',
  '@xsai/stream-text': '0.4.4',
  ai: '7.1.21',
  openai: '7.83.0',
  undici: '7.30.5',
  zod: '4.6.7',
};

/** The folder whose node_modules holds the peers. */
export const peersFolder = () => npmFolder('peers', PEERS);

/** A program from its makers' npm package of the same name, whose install script picks the platform's build. */
const npmProgram = (name, version) =>
  join(npmFolder(name, { [name]: version }, { scripts: true }), 'node_modules/.bin', name);

/** The path of each runtime's program. */
export const runtimes = {
  node20: () => condaProgram('node', 'nodejs=20.19.6'),
  node24: () => condaProgram('node', 'nodejs=24.16.0'),
  bun: () => npmProgram('bun', '1.5.0'),
  deno: () => npmProgram('deno', '2.9.6'),
  workerd: () => npmProgram('workerd', '1.20261217.1'),
};

/** The folder that holds the `yarn` program. */
export const yarnFolder = () => join(npmFolder('yarn', { '@yarnpkg/cli-dist': '4.19.0' }), 'node_modules/.bin');

export const verdaccio = () => join(npmFolder('verdaccio', { verdaccio: '6.8.0' }), 'node_modules/.bin/verdaccio');

export const valkey = () => condaProgram('valkey-server', 'valkey-server=9.1.0');

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  for (const [name, install] of Object.entries({
    peers: peersFolder,
    ...runtimes,
    yarn: yarnFolder,
    verdaccio,
    valkey,
  }))
    console.log(name, install());
}
