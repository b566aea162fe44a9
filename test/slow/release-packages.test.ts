import { readFileSync } from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { describe, expect, test } from 'vitest';
import { workspacePackages } from '../../scripts/workspace.mjs';
import { run } from './support/commands.js';
import { pack } from './support/packages.js';

const tarballs = await pack(workspacePackages().map(({ manifest }) => manifest.name));

describe.each(tarballs)('the tarball of $name', ({ filename }) => {
  const bytes = new Uint8Array(readFileSync(filename));

  test('has its README and the licence, and no source or tests', async () => {
    const paths = (await run('.', ['tar', '-tzf', filename])).replace(/^package\//gm, '').split('\n');
    expect(paths).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(paths.filter((path) => /^(src|test)\/|\.test\./.test(path))).toEqual([]);
  });

  test('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('passes attw, for ES modules and bundlers', async () => {
    const analysis = await checkPackage(createPackageFromTarballData(bytes));
    expect(analysis.types).toEqual({ kind: 'included' });
    const problems = ['node16-esm', 'bundler'].flatMap((resolutionKind) =>
      filterProblems(analysis, { resolutionKind }),
    );
    expect(problems).toEqual([]);
  });
});
