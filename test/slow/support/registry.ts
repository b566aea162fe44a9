import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../../scripts/loopback-server.mjs';
import { verdaccio } from '../../../scripts/peers.mjs';
import { newFolder, run, writeFiles } from './commands.js';

const CONFIG = {
  storage: './storage',
  auth: { htpasswd: { file: './htpasswd' } },
  uplinks: {},
  packages: { '**': { access: '$all', publish: '$all' } },
  web: { enable: false },
  log: { type: 'stdout', level: 'error' },
};

/** Starts a package registry on loopback that knows no other registry. */
export async function startRegistry() {
  const folder = newFolder({ 'config.yaml': CONFIG });
  const url = await startServer('/-/ping', (port) => ({
    command: verdaccio(),
    args: ['--config', join(folder, 'config.yaml'), '--listen', `127.0.0.1:${port}`],
    env: { HOME: folder },
  }));
  const settings = [`registry=${url}`, `@hermes:registry=${url}`, `${url.slice('http:'.length)}/:_authToken=dummy`];
  writeFiles(folder, { npmrc: settings.join('\n') });
  const env = {
    npm_config_userconfig: join(folder, 'npmrc'),
    npm_config_registry: url,
    npm_config_update_notifier: 'false',
  };

  return {
    url,
    /** Runs a command that knows only this registry, and that cannot connect beyond loopback. */
    run: (cwd, command, more = {}) => run(cwd, command, { ...env, ...more }),
    async versionsOf(name) {
      const response = await fetch(`${url}/${encodeURIComponent(name)}`);
      return Object.keys((await response.json()).versions ?? {});
    },
    /** Uploads a tarball with the request that `npm publish` makes, without the second that npm takes to start. */
    async upload({ name, version, filename }) {
      const manifest = JSON.parse(await run(folder, ['tar', '-xzOf', filename, 'package/package.json']));
      const file = `${name}-${version}.tgz`;
      const bytes = readFileSync(filename);
      const body = JSON.stringify({
        name,
        'dist-tags': { latest: version },
        versions: { [version]: { ...manifest, dist: { tarball: `${url}/${name}/-/${file}` } } },
        _attachments: { [file]: { data: bytes.toString('base64'), length: bytes.length } },
      });
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(`${url}/${encodeURIComponent(name)}`, { method: 'PUT', headers, body });
      if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    },
  };
}
