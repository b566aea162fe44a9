import '@hermes/providers-all/register';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { defaultRegistry } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { hermesHome, writeTextFile } from '@hermes/provider-core/node';
import { refuse } from '../failure.js';
import type { Template } from '../scaffold/code.js';
import { namesFor } from '../scaffold/names.js';
import { type Files, packageFiles, pluginFiles } from '../scaffold/templates.js';
import { done, note, stdout } from '../terminal/screen.js';

interface NewFlags extends Template {
  plugin?: boolean;
  dir?: string;
  baseUrl?: string;
  json?: boolean;
}

function writeFolder(dir: string, files: Files): void {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).some((name) => name !== '.git'))) {
    refuse(`${dir} already exists, and was left alone. Choose another name, or move it away.`);
  }
  const created = mkdirSync(dir, { recursive: true });
  try {
    for (const [name, text] of Object.entries(files)) writeTextFile(join(dir, name), text);
  } catch (error) {
    // A partly written plugin would fail to load, and would block the next try.
    const written = created ? [created] : Object.keys(files).map((name) => join(dir, name));
    for (const path of written) rmSync(path, { recursive: true, force: true });
    throw new Error(`Cannot write ${dir}: ${messageOf(error)}`);
  }
}

export async function create(name: string, flags: NewFlags): Promise<void> {
  const names = namesFor(name);
  const { provider } = names;
  const entries = await defaultRegistry().entries();
  const owner = entries.find((entry) => [entry.name, ...entry.aliases].includes(provider));
  const installed = owner?.name;
  // A fresh profile would lose the vendor's rules, and leave its other names pointing at the vendor.
  const moves = flags.baseUrl && !flags.plugin && !flags.protocol && owner?.source.origin.startsWith('@hermes/');
  const base = moves ? await defaultRegistry().get(provider) : undefined;
  const dir = flags.plugin
    ? join(hermesHome(), 'plugins', 'model-providers', provider)
    : resolve(flags.dir ?? names.folder);
  const files = flags.plugin
    ? pluginFiles(names, flags.baseUrl, installed)
    : packageFiles(names, dir, flags, flags.baseUrl, base);
  writeFolder(dir, files);

  if (flags.json)
    stdout.json({ provider, package: flags.plugin ? null : names.package, dir, files: Object.keys(files) });
  else stdout.line(dir);
  if (flags.plugin) {
    done(installed ? `Wrote a plugin that patches ${installed}.` : `Wrote a plugin that adds ${provider}.`);
    return note(`Edit plugin.yaml there, then see the result with "hermes-providers explain ${provider}".`);
  }
  const effect = base ? `patches ${base.name}` : `takes over the name ${provider}`;
  done(`Wrote ${names.package}${installed ? `, which ${effect} wherever it is installed` : ''}.`);
  const edit = flags.typescript
    ? 'run "npm install", edit the files in src'
    : `edit index.js${flags.protocol ? ' and protocol.js' : ''}`;
  note(
    `In that folder, ${edit}, then run "npm test" and "hermes-providers check". Try it with "hermes-providers add ."`,
  );
}
