// Makes an install from a git URL work: builds the workspace, and deploys `standalone` with its dependencies to dist/.
// `hermes-providers` is then @hermes/providers-all, and `hermes-providers/config` is @hermes/provider-config.
// dist/tarballs holds every package as it would be published, for the `install` command in standalone/install.

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { workspacePackages } from './workspace.mjs';

const { env } = process;
const byPnpm = /pnpm[^/\\]*$/.test(env.npm_execpath);
// pnpm runs `prepare` on every install in a checkout, and npm runs it twice for a git URL.
if (env.npm_lifecycle_event === 'prepare' && (byPnpm || env._PACOTE_NO_PREPARE_)) process.exit(0);

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });
const { name, packageManager } = readJson('package.json');
const pnpm = (args, output = 'inherit') =>
  execSync(`${byPnpm ? 'pnpm' : `npx -y ${packageManager}`} ${args}`, {
    stdio: ['ignore', output, 'inherit'],
    maxBuffer: 2 ** 26,
    env: { ...env, npm_config_global: 'false' },
  });

if (!byPnpm) {
  remove('node_modules');
  pnpm('install --frozen-lockfile --ignore-scripts');
}
remove('dist');
pnpm('run build:all');
const layout = ['inject-workspace-packages=true', 'node-linker=hoisted', 'package-import-method=copy'];
pnpm(`--filter standalone deploy --prod ${layout.map((setting) => `--config.${setting}`).join(' ')} dist`);

for (const dependency of Object.keys(readJson('standalone/package.json').dependencies)) {
  if (!dependency.startsWith('@hermes/')) continue;
  const entry = /provider-(.+)/.exec(dependency)?.[1] ?? 'index';
  for (const extension of ['js', 'd.ts'])
    writeFileSync(`dist/${entry}.${extension}`, `export * from '${dependency}';\n`);
}

const tarballs = resolve('dist/tarballs');
const packed = JSON.parse(pnpm('--filter "@hermes/*" pack --json --pack-destination dist/tarballs', 'pipe'));
const index = workspacePackages().map(({ manifest }) => {
  const { filename } = packed.find((one) => one.name === manifest.name);
  // Package managers take a file with the same name for the same file, and two commits may have the same version.
  const hash = createHash('sha256').update(readFileSync(filename)).digest('hex').slice(0, 8);
  const file = basename(filename).replace(/\.tgz$/, `-${hash}.tgz`);
  renameSync(filename, join(tarballs, file));
  return {
    name: manifest.name,
    file,
    dependencies: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
    peers: Object.keys(manifest.peerDependencies ?? {}).filter(
      (peer) => !manifest.peerDependenciesMeta?.[peer]?.optional,
    ),
    providers: manifest.hermes?.providers.flatMap(({ name, aliases = [] }) => [name, ...aliases]) ?? [],
  };
});
writeFileSync(join(tarballs, 'index.json'), JSON.stringify(index));

// `npm install -g` leaves a link to its temporary clone, which it is about to delete.
const link = `${env.npm_config_global_prefix}/lib/node_modules/${name}`;
if (env.npm_config_global === 'true' && existsSync(link) && realpathSync(link) === process.cwd()) {
  unlinkSync(link);
  mkdirSync(link);
}
