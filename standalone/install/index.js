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

const pathFrom = (dir, path) => relative(dir, path).replaceAll(sep, '/');
const specFrom = ({ dir }, root, file) =>
  `file:${dir === root.dir ? './' : ''}${pathFrom(dir, join(root.dir, FOLDER, file))}`;
const sectionOf = ({ fields }, name) => SECTIONS.find((section) => fields[section]?.[name]);

/** The one in `here` first, then the others that use the folder. In a workspace they all move to the new tarballs. */
function manifestsToEdit(root, here) {
  const others = (root.fields.hermesPackages?.usedBy ?? []).map((path) => join(root.dir, path));
  const dirs = new Set([here, ...others.filter((dir) => existsSync(join(dir, 'package.json'))), root.dir]);
  return [...dirs].map((dir) => (dir === root.dir ? root : openManifest(dir)));
}

function dependOn(manifest, root, packages) {
  for (const { name, file } of packages) {
    const section = sectionOf(manifest, name) ?? 'dependencies';
    manifest.fields[section] = { ...manifest.fields[section], [name]: specFrom(manifest, root, file) };
  }
}

/** Points every use of these packages at their tarballs, so that none is ever looked for on npm. */
function override(root, members, packages) {
  const manager = packageManager(root);
  const field = manager === 'npm' || manager === 'bun' ? 'overrides' : 'resolutions';
  const kept = Object.entries(root.fields[field] ?? {}).filter(([, spec]) => !String(spec).includes(`${FOLDER}/`));
  // For a member's own dependency, npm would read the override's path from the member's folder.
  const needsOne = ({ name }) => manager !== 'npm' || !members.some((member) => sectionOf(member, name));
  const ours = packages.filter(needsOne).map(({ name, file }) => [name, specFrom(root, root, file)]);
  root.fields[field] = Object.fromEntries([...kept, ...ours]);
  if (members.length > 0)
    root.fields.hermesPackages = { usedBy: members.map(({ dir }) => pathFrom(root.dir, dir)).sort() };
}

/** Saves the edits and runs the package manager. A failure puts the manifests and the tarballs back. */
function apply(root, manifests, files) {
  const folder = join(root.dir, FOLDER);
  mkdirSync(folder, { recursive: true });
  // Many a .gitignore lists *.tgz.
  writeFileSync(join(folder, '.gitignore'), '!*.tgz\n');
  let inUse = readdirSync(folder);
  try {
    for (const file of files) copyFileSync(join(TARBALLS, file), join(folder, file));
    for (const manifest of manifests) manifest.save();
    runInstall(packageManager(root), root.dir);
    inUse = files;
  } catch (error) {
    for (const manifest of manifests) manifest.restore();
    throw error;
  } finally {
    for (const file of readdirSync(folder)) if (TARBALL.test(file) && !inUse.includes(file)) rmSync(join(folder, file));
  }
}

function install(names) {
  const packed = JSON.parse(readFileSync(join(TARBALLS, 'index.json'), 'utf8'));
  const declaredIn = (manifest) => packed.filter(({ name }) => sectionOf(manifest, name));
  const root = openManifest(workspaceRoot(process.cwd()));
  const manifests = manifestsToEdit(root, process.cwd());
  const [app] = manifests;
  const asked = names.length > 0 || declaredIn(app).length > 0 ? names : USUAL;
  // Yarn does not install peers by itself.
  dependOn(
    app,
    root,
    reachedFrom(
      packed,
      asked.map((name) => packageNamed(packed, name)),
      ['peers'],
    ),
  );
  for (const manifest of manifests) dependOn(manifest, root, declaredIn(manifest));

  const needed = reachedFrom(packed, manifests.flatMap(declaredIn), ['dependencies', 'peers']);
  override(
    root,
    manifests.filter((one) => one !== root),
    needed,
  );
  apply(
    root,
    manifests,
    needed.map(({ file }) => file),
  );
  const installed = declaredIn(app).map(({ name }) => name);
  console.error(`Installed ${installed.join(', ')}. Commit ${FOLDER}/ with package.json.`);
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
