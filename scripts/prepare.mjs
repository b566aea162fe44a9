// Makes an install from a git URL work: builds the workspace, and deploys `standalone` with its dependencies to dist/.
// `hermes-providers` is then @hermes/providers-all, and `hermes-providers/config` is @hermes/provider-config.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';

const { env } = process;
const byPnpm = /pnpm[^/\\]*$/.test(env.npm_execpath);
// pnpm runs `prepare` on every install in a checkout, and npm runs it twice for a git URL.
if (env.npm_lifecycle_event === 'prepare' && (byPnpm || env._PACOTE_NO_PREPARE_)) process.exit(0);

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });
const { name, packageManager } = readJson('package.json');
const pnpm = (args) =>
  execSync(`${byPnpm ? 'pnpm' : `npx -y ${packageManager}`} ${args}`, {
    stdio: 'inherit',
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
  const entry = /provider-(.+)/.exec(dependency)?.[1] ?? 'index';
  for (const extension of ['js', 'd.ts'])
    writeFileSync(`dist/${entry}.${extension}`, `export * from '${dependency}';\n`);
}

// `npm install -g` leaves a link to its temporary clone, which it is about to delete.
const link = `${env.npm_config_global_prefix}/lib/node_modules/${name}`;
if (env.npm_config_global === 'true' && existsSync(link) && realpathSync(link) === process.cwd()) {
  unlinkSync(link);
  mkdirSync(link);
}
