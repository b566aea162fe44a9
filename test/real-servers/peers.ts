import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { peersFolder } from '../../scripts/peers.mjs';

/** Imports another project's client from where it is installed, apart from the workspace. */
export function importPeer(name: string) {
  const folder = join(peersFolder(), 'node_modules', name);
  const { import: esm, default: any } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).exports['.'];
  return import(pathToFileURL(join(folder, esm?.default ?? esm ?? any)).href);
}
