import { existsSync } from 'node:fs';
import { messageOf } from '@hermes/provider-core';
import parseSpec from 'npm-package-arg';
import { refuse } from '../failure.js';
import { homePackages, npm } from '../home-packages.js';
import { done, note, stdout } from '../terminal/screen.js';

function parse(typed: string): parseSpec.Result {
  try {
    if (/^\s*(-|$)/.test(typed)) throw new Error('A name cannot be empty or start with "-".');
    return parseSpec(typed, process.cwd());
  } catch (error) {
    return refuse(`"${typed}" is not a package name, tarball or folder. ${messageOf(error)}`);
  }
}

/** What to give npm, which runs in another folder. */
function operand({ type, raw, name, fetchSpec }: parseSpec.Result): string {
  // npm builds a git dependency with its own scripts, whatever it is told.
  if (type === 'git')
    refuse(`Installing ${raw} from git would run its scripts. Clone it, and add the folder as ./path.`);
  if (type !== 'directory' && type !== 'file') return raw;
  if (!existsSync(fetchSpec ?? '')) refuse(`There is nothing at ${fetchSpec}.`);
  return `${name ? `${name}@` : ''}file:${fetchSpec}`;
}

export async function add(typed: string, flags: { json?: boolean }): Promise<void> {
  const spec = parse(typed);
  const wanted = operand(spec);
  const before = homePackages();
  await npm('install', [wanted]);
  const known = before.map((one) => JSON.stringify(one));
  const added = homePackages().find((one) =>
    spec.name ? one.package === spec.name : !known.includes(JSON.stringify(one)),
  );

  if (added?.providers.length === 0) {
    const previous = before.find((one) => one.package === added.package);
    await (previous ? npm('install', [`${previous.package}@${previous.spec}`]) : npm('uninstall', [added.package]));
    refuse(`${added.package} is not a provider: its package.json has no hermes.providers. It was not kept.`);
  }
  if (flags.json) stdout.json(added ?? null);
  if (!added) return note(`${typed} is already added.`);
  done(`Added ${added.package} ${added.version}, which provides ${added.providers.join(', ')}.`);
  note(`See it with "hermes-providers explain ${added.providers[0]}".`);
}
