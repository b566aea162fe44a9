// Prints the path of the pnpm that package.json names, and installs it outside the checkout if need be.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmFolder } from './outside.mjs';
import { root } from './workspace.mjs';

const [name, version] = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@');
console.log(join(npmFolder(name, { [name]: version }), 'node_modules/.bin', name));
