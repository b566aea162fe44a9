// Temporary applications for contestants to run in, so that they use plain imports and no loader hook.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { peersFolder } from '../../scripts/peers.mjs';
import { root, workspacePackages } from '../../scripts/workspace.mjs';

export const scratch = mkdtempSync(join(tmpdir(), 'hermes-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

/** All that a child sees: no real key, home, proxy or cloud metadata probe. */
export const CHILD_ENV = {
  PATH: process.env.PATH,
  HOME: join(scratch, 'home'),
  HERMES_HOME: join(scratch, 'home', '.hermes'),
  AWS_EC2_METADATA_DISABLED: 'true',
  METADATA_SERVER_DETECTION: 'none',
};

/** The Node option that refuses any connection beyond loopback. */
export const LOOPBACK_ONLY = `--import=${new URL('../../test/support/loopback-only.mjs', import.meta.url)}`;

function application(name, dependencies, link) {
  const folder = join(scratch, name);
  if (!mkdirSync(folder, { recursive: true })) return folder;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, type: 'module', dependencies }));
  for (const part of ['clients', 'contestant', 'lib/data.mjs']) {
    cpSync(join(root, 'bench', part), join(folder, part), { recursive: true });
  }
  link(join(folder, 'node_modules'));
  return folder;
}

/** A folder in which the peers can be imported. */
export const peersApplication = () =>
  application('peers', {}, (modules) => symlinkSync(join(peersFolder(), 'node_modules'), modules, 'junction'));

/** A folder in which this checkout's built packages can be imported. */
export const hermesApplication = () =>
  application('hermes', { '@hermes/providers-all': '*' }, (modules) => {
    mkdirSync(join(modules, '@hermes'), { recursive: true });
    symlinkSync(join(root, 'node_modules/zod'), join(modules, 'zod'), 'junction');
    for (const { dir, manifest } of workspacePackages()) {
      symlinkSync(join(root, dir), join(modules, manifest.name), 'junction');
    }
  });
