// `npx git+URL install [package...]`: gives an application the @hermes/* packages, which are not on npm yet.
// Their tarballs are copied into the application, and overrides point every use of their names at those files.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { packageNamed, reachedFrom } from './choose.js';
import { openManifest, packageManager, runInstall, workspaceRoot } from './project.js';

const FOLDER = 'hermes-packages';
const TARBALLS = join(import.meta.dirname, '../tarballs');
const TARBALL = /^hermes-.+-[\da-f]{8}\.tgz$/;
const USUAL = ['all', 'cli'];
const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const HELP = `Usage: npx git+URL install [package...]

Adds @hermes/* packages to the application in this folder, and updates those that it has.
Name them as "gateway" or "@hermes/provider-gateway". Default: ${USUAL.join(' ')}.`;

const specFrom = (dir, file) =>
  `file:${relative(dir, file)
    .replaceAll(sep, '/')
    .replace(/^(?!\.\.)/, './')}`;
const sectionOf = ({ fields }, name) => SECTIONS.find((section) => fields[section]?.[name]);

/** The manifests that depend on a tarball in the folder. In a workspace, they must all move to the new ones. */
function manifestsToEdit(root, here) {
  const others = (root.fields.hermesPackages?.usedBy ?? []).map((path) => join(root.dir, path));
  const dirs = new Set([here, ...others.filter((dir) => existsSync(join(dir, 'package.json'))), root.dir]);
  return [...dirs].map((dir) => (dir === root.dir ? root : openManifest(dir)));
}

function install(names) {
  const packed = JSON.parse(readFileSync(join(TARBALLS, 'index.json'), 'utf8'));
  const root = openManifest(workspaceRoot(process.cwd()));
  const manifests = manifestsToEdit(root, process.cwd());
  const declaredIn = (manifest) => packed.filter(({ name }) => sectionOf(manifest, name));
  const [app] = manifests;
  const asked = (names.length > 0 || declaredIn(app).length > 0 ? names : USUAL).map((name) =>
    packageNamed(packed, name),
  );
  // Yarn does not install peers by itself.
  for (const { name } of reachedFrom(packed, asked, ['peers'])) {
    if (!sectionOf(app, name)) app.fields.dependencies = { ...app.fields.dependencies, [name]: '*' };
  }
  const needed = reachedFrom(packed, manifests.flatMap(declaredIn), ['dependencies', 'peers']);

  const folder = join(root.dir, FOLDER);
  const entry =
    ({ dir }) =>
    ({ name, file }) => [name, specFrom(dir, join(folder, file))];
  for (const manifest of manifests) {
    for (const [name, spec] of declaredIn(manifest).map(entry(manifest)))
      manifest.fields[sectionOf(manifest, name)][name] = spec;
  }
  const manager = packageManager(root);
  const field = manager === 'npm' || manager === 'bun' ? 'overrides' : 'resolutions';
  const kept = Object.entries(root.fields[field] ?? {}).filter(
    ([, spec]) => !String(spec).startsWith(`file:./${FOLDER}/`),
  );
  root.fields[field] = Object.fromEntries([...kept, ...needed.map(entry(root))]);
  const members = manifests
    .filter((one) => one !== root)
    .map(({ dir }) => relative(root.dir, dir).replaceAll(sep, '/'));
  if (members.length > 0) root.fields.hermesPackages = { usedBy: members.sort() };

  mkdirSync(folder, { recursive: true });
  // Many a .gitignore lists *.tgz.
  writeFileSync(join(folder, '.gitignore'), '!*.tgz\n');
  let inUse = readdirSync(folder);
  try {
    for (const { file } of needed) copyFileSync(join(TARBALLS, file), join(folder, file));
    for (const manifest of manifests) manifest.save();
    runInstall(manager, root.dir);
    inUse = needed.map(({ file }) => file);
  } catch (error) {
    for (const manifest of manifests) manifest.restore();
    throw error;
  } finally {
    for (const file of readdirSync(folder)) if (TARBALL.test(file) && !inUse.includes(file)) rmSync(join(folder, file));
  }
  console.error(
    `Installed ${declaredIn(app)
      .map(({ name }) => name)
      .join(', ')}. Commit ${FOLDER}/ with package.json.`,
  );
}

export function main(args) {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  try {
    install(args);
  } catch (error) {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
