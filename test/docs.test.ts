import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root, workspacePackages } from '../scripts/workspace.mjs';
import { typeErrors } from './support/type-errors.js';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...workspacePackages().map(({ dir }) => `${dir}/README.md`),
].map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

test('every TypeScript example compiles', () => {
  const examples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], i) => [`${path.replace(/\W/g, '_')}_${i}`, code]),
  );
  expect(examples.length).toBeGreaterThan(20);
  expect(typeErrors(Object.fromEntries(examples))).toEqual([]);
});

test('every link to a section finds its heading', () => {
  const anchorsOf = (path: string) =>
    [...readFileSync(join(root, path), 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
      .filter(([, target, anchor]) => !anchorsOf(target ? join(dirname(path), target) : path).includes(anchor))
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the README links every page of the manual', () => {
  const unlinked = pages.filter(({ path }) => path.startsWith('docs/') && !pages[0].text.includes(`(${path})`));
  expect(unlinked.map(({ path }) => path)).toEqual([]);
});

test('every link between pages leads somewhere', () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(path), target)),
  );
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});
