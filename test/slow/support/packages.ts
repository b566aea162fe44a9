import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/workspace.mjs';
import { install, newFolder, run } from './commands.js';

const MINIMAL = [
  '@hermes/provider-core',
  '@hermes/provider-models',
  '@hermes/provider-client',
  '@hermes/provider-kimi',
];

/** Packs built packages as a release would, and gives `{ name, version, filename }` for each. */
export async function pack(names, workspace = root) {
  const filters = names.flatMap((name) => ['--filter', name]);
  const packed = await run(workspace, ['pnpm', ...filters, 'pack', '--json', '--pack-destination', newFolder()]);
  return [JSON.parse(packed)].flat();
}

/** An application with these packages and no others. */
export async function newApp(specs, files = {}, installer = ['npm', 'install']) {
  const app = newFolder({ 'package.json': { name: 'app', private: true, type: 'module' }, ...files });
  await install(app, [...installer, ...specs]);
  return app;
}

/** An application with core, the client and Kimi, from their tarballs. */
export async function minimalApp(files = {}) {
  const tarballs = await pack(MINIMAL);
  return newApp(
    tarballs.map(({ filename }) => filename),
    files,
  );
}

const git = (cwd, ...args) => run(cwd, ['git', ...args]);

/** A new repository with one commit that holds the working tree, so that tests see what is about to be committed. */
export async function copyOfRepository() {
  const copy = newFolder();
  const paths = await git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of paths.split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(copy, path));
  }
  await git(copy, 'init', '--initial-branch=main');
  const settings = { 'user.name': 'test', 'user.email': 'test@example.invalid', 'commit.gpgsign': 'false' };
  for (const [name, value] of Object.entries(settings)) await git(copy, 'config', name, value);
  await git(copy, 'add', '.');
  await git(copy, 'commit', '--message=Copy');
  return copy;
}

/** A program that streams `provider:model` from a base URL in the environment, and prints what it got as JSON. */
export const chatProgram = (library) => `
import { createClient } from '${library}';
const stream = createClient().stream({ model: process.argv[2], messages: [{ role: 'user', content: 'Hi' }] });
let text = '';
for await (const event of stream) if (event.type === 'text') text += event.text;
console.log(JSON.stringify({ text, provider: (await stream.result()).provider }));
`;

/** The variables that send Kimi's calls to a scripted server. */
export const kimiAt = (server) => ({ KIMI_API_KEY: 'test-key', KIMI_BASE_URL: server.url });
