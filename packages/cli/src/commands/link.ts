import { writeTextFile } from '@hermes/provider-core/node';
import { EXIT } from '../exit.js';
import { refuse } from '../failure.js';
import { readManifest } from '../home-packages.js';
import { currentProject, inspectLink, LINK_FILE } from '../link-file.js';
import { done, MARKS, note, stderr, stdout, warn } from '../terminal/screen.js';
import { counted } from '../terminal/text.js';

export async function link(flags: { check?: boolean; json?: boolean }): Promise<void> {
  const root = await currentProject();
  if (!root) refuse("There is no package.json here. Run this in the application's folder, or give --project.");
  const { path, packages, wanted, state } = inspectLink(root);
  if (state === 'foreign') refuse(`${path} was not written by this command, and was left alone. Rename it.`);
  const ok = state === 'current' || !flags.check;
  if (!flags.check && state !== 'current') writeTextFile(path, wanted);
  if (flags.json) stdout.json({ ok, file: path, packages });

  const { sideEffects } = readManifest(root);
  if (sideEffects === false || (Array.isArray(sideEffects) && !/hermes-providers|\*\.js/.test(sideEffects.join()))) {
    warn(`"sideEffects" in package.json lets a bundler drop the file. Make it a list that has "./${LINK_FILE}".`);
  }
  if (!ok) {
    process.exitCode = EXIT.failed;
    return stderr.item(MARKS.error, `${path} is ${state}. Run "hermes-providers link".`);
  }
  if (flags.check) return done(`${path} is up to date.`);
  done(`Linked ${counted(packages.length, 'package')} in ${path}${packages.length ? `: ${packages.join(', ')}` : '.'}`);
  note(`Import it before the first call to a model: import './${LINK_FILE}';`);
}
