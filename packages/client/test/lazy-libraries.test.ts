import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/workspace.mjs';

const ONLY_FOR_AGENTS = /@cfworker|@streamparser|run\/loop|object\/object|count\/estimate/;

test('a client loads no validator, parser or run loop until it needs one', async () => {
  const entryPoints = ['index', 'lite'].map((name) => `packages/client/src/${name}.ts`);
  const options = { bundle: true, write: false, metafile: true, format: 'esm', platform: 'node', outdir: 'out' };
  const { metafile } = await build({ ...options, entryPoints, absWorkingDir: root, conditions: ['@hermes/source'] });
  function reached(entry, kinds) {
    const files = new Set([entry]);
    for (const file of files)
      for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kinds.test(kind)) files.add(path);
    return [...files].filter((file) => ONLY_FOR_AGENTS.test(file));
  }
  expect(reached(entryPoints[0], /import/).length).toBeGreaterThan(4);
  expect(reached(entryPoints[0], /import-statement/)).toEqual([]);
  expect(reached(entryPoints[1], /import-statement/)).toEqual([]);
});
