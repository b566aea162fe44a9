import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '@hermes/provider-core/hooks';
import { hermesHome } from '@hermes/provider-core/node';
import { packageProblems } from '@hermes/provider-testkit';
import parseSpec from 'npm-package-arg';
import { refuse } from '../failure.js';
import { type HomePackage, homePackages, npm, readManifest } from '../home-packages.js';
import { done, note, stdout } from '../terminal/screen.js';

const NOT_A_PROVIDER = 'is not a provider: its package.json has no hermes.providers.';

function parse(typed: string): parseSpec.Result {
  try {
    // npm would take `dist/acme.tgz` for a repository on GitHub.
    const isPath = /^[^@].*\//.test(typed) && existsSync(typed);
    const spec = parseSpec(isPath ? resolve(typed) : typed, process.cwd());
    // npm would install a package named "undefined" for text that it reads as a bare tag.
    if (spec.name ? !spec.name.startsWith('-') : !spec.registry) return spec;
    throw new Error('Give one such as hermes-provider-acme or ./acme.');
  } catch (error) {
    return refuse(`"${typed}" is not a package name, tarball or folder. ${messageOf(error)}`);
  }
}

/** What to give npm, which runs in another folder. */
function operand({ type, raw, name, fetchSpec }: parseSpec.Result): string {
  if (type === 'git')
    refuse(`A git repository is built by its own scripts. Clone ${raw}, and add the folder as ./path.`);
  if (raw === name) {
    const local = readManifest(raw);
    if (local.hermes && local.name !== name) {
      refuse(`Write ./${raw} for the folder here, or ${raw}@latest for the other package of that name on npm.`);
    }
  }
  if (type !== 'directory' && type !== 'file') return raw;
  const path = fetchSpec ?? '';
  if (!existsSync(path)) refuse(`There is nothing at ${path}.`);
  if (type === 'directory' && !readManifest(path).hermes) refuse(`${path} ${NOT_A_PROVIDER}`);
  return `${name ? `${name}@` : ''}file:${path}`;
}

/** Why a package would fail on first use, here or once it is published. None of its code is run. */
async function shippingFault(folder: string, unpacked: boolean): Promise<string | undefined> {
  const problems = await packageProblems(folder, { unpacked });
  return problems.length > 0 ? `would not load from its tarball. ${problems.join(' ')}` : undefined;
}

async function faultOf(added: HomePackage): Promise<string | undefined> {
  if (added.providers.length === 0) return NOT_A_PROVIDER;
  return shippingFault(join(hermesHome(), 'node_modules', added.package), true);
}

export async function add(typed: string, flags: { json?: boolean }): Promise<void> {
  const spec = parse(typed);
  const wanted = operand(spec);
  const inFolder = spec.type === 'directory' && (await shippingFault(spec.fetchSpec ?? '', false));
  if (inFolder) refuse(`${typed} ${inFolder}`);
  const before = homePackages();
  await npm('install', [wanted]);
  const known = before.map((one) => JSON.stringify(one));
  const added = homePackages().find((one) =>
    spec.name ? one.package === spec.name : !known.includes(JSON.stringify(one)),
  );

  const fault = added && (await faultOf(added));
  if (added && fault) {
    const previous = before.find((one) => one.package === added.package);
    await (previous ? npm('install', [`${previous.package}@${previous.spec}`]) : npm('uninstall', [added.package]));
    refuse(`${added.package} ${fault} It was not kept.`);
  }
  if (flags.json) stdout.json(added ?? null);
  if (!added) return note(`${typed} is already added.`);
  done(`Added ${added.package} ${added.version}, which provides ${added.providers.join(', ')}.`);
  note(`See it with "hermes-providers explain ${added.providers[0]}".`);
}
