// The file that makes an application's provider packages visible to its bundler.
import { join } from 'node:path';
import { messageOf } from '@hermes/provider-core/hooks';
import { LINKED_KEY, owningPackage, providerDependencies } from '@hermes/provider-core/internal/node';
import { applicationRoot, readTextFile } from '@hermes/provider-core/node';
import { refuse } from './failure.js';

export const LINK_FILE = 'hermes-providers.js';
const HEADER = '// Written by "hermes-providers link".';

export interface LinkFile {
  path: string;
  /** The provider packages that the application depends on, weakest first. */
  packages: string[];
  /** What the file should hold. */
  wanted: string;
  /** `foreign`: a file of that name that this command did not write. */
  state: 'missing' | 'stale' | 'current' | 'foreign';
}

/** The application that the user means: that of `--project`, else the one that holds the working directory. */
export async function currentProject(): Promise<string | undefined> {
  return process.env.HERMES_APP_ROOT ? applicationRoot() : owningPackage(process.cwd());
}

/** A formatter may change quotes, commas and spacing, none of which makes the file stale. */
const essence = (code: string): string => code.replace(/^\s*\/\/.*/gm, '').replace(/[\s'",;]/g, '');

function readDependencies(root: string): ReturnType<typeof providerDependencies> {
  try {
    return providerDependencies(root);
  } catch (error) {
    return refuse(`Cannot link the providers of ${root}. ${messageOf(error)}`);
  }
}

/** Compares an application's file with its dependencies. It reads manifests, and runs no provider's code. */
export function inspectLink(root: string): LinkFile {
  const dependencies = readDependencies(root);
  const rows = dependencies.map((one) => {
    const fields = JSON.stringify(one).slice(1, -1);
    return `  {${fields},"load":() => import(${JSON.stringify(one.package)})},\n`;
  });
  // With no import or export statement, the text is both an ES module and CommonJS.
  const wanted = `${HEADER} Run that again when a provider package is added, removed or updated.
// Import this file before the first call to a model, so that a bundler includes the providers.
globalThis[Symbol.for('${LINKED_KEY}')] ??= [];
globalThis[Symbol.for('${LINKED_KEY}')].push(
${rows.join('')});
globalThis[Symbol.for('hermes.provider-registry')]?.refresh?.();
`;
  const path = join(root, LINK_FILE);
  const text = readTextFile(path);
  const found = { path, packages: dependencies.map((one) => one.package), wanted };
  if (text === undefined) return { ...found, state: 'missing' };
  if (essence(text) === essence(wanted)) return { ...found, state: 'current' };
  return { ...found, state: text.includes(HEADER) || !text.trim() ? 'stale' : 'foreign' };
}
