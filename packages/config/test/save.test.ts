import { chmodSync, lstatSync, readFileSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig, saveDefaultModel } from '@hermes/provider-config';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { homeWith } from './home.js';

const saved = async (text, provider = 'acme') =>
  readFileSync(await saveDefaultModel(provider, 'new', homeWith(text)), 'utf8');
const block = 'model:\n  provider: acme\n  default: new\n';

describe('saveDefaultModel', () => {
  it('changes nothing but the two values', async () => {
    const file = (provider, model) =>
      `\uFEFF# top\r\nother:   [1,   2]  # odd\r\nmodel:\r\n    # why\r\n    Provider: ${provider}   # who\r\n    name: ${model}\r\n\r\nlast: 'x'`;
    expect(await saved(file('"openrouter"', 'old'))).toBe(file('acme', 'new'));
  });

  it.each([
    [undefined, block],
    ['{}\n', `\n${block}`],
    ['# note', `# note\n${block}`],
    ['model: old # note\na: 1\n', `# model: old # note\n${block}a: 1\n`],
    ['model:\n  # note\na: 1\n', `# model:\n${block}  # note\na: 1\n`],
    [
      'model: { provider: ac, api_key: k }\n',
      '# model: { provider: ac, api_key: k }\nmodel:\n  default: new\n  provider: acme\n  api_key: k\n',
    ],
  ])('saves into %j', async (before, after) => {
    expect(await saved(before)).toBe(after);
  });

  const proxied =
    'model:\n  provider: custom\n  default: old\n  base_url: http://old\n  api_key: k # mine\n  default_headers:\n    X: y\n  foreign: 1\n';

  it("turns the old provider's address and key into comments", async () => {
    expect(await saved(proxied)).toBe(
      `${block}  # base_url: http://old\n  # api_key: k # mine\n  # default_headers:\n  #   X: y\n  foreign: 1\n`,
    );
  });

  it('keeps them for the same provider under another name', async () => {
    expect(await saved(proxied, 'local')).toBe(proxied.replace('custom', 'local').replace('old', 'new'));
  });

  it('leaves the file alone when another section depends on the value', async () => {
    const options = homeWith('model: &m { default: old }\nother: *m\n');
    await expect(saveDefaultModel('acme', 'new', options)).rejects.toThrow(/left alone/);
    expect(readFileSync(join(options.home, 'config.yaml'), 'utf8')).toContain('old');
  });

  it('follows a link and keeps the mode', async () => {
    const options = homeWith('a: 1\n');
    const [link, target] = ['config.yaml', 'dotfiles.yaml'].map((name) => join(options.home, name));
    renameSync(link, target);
    symlinkSync(target, link);
    chmodSync(target, 0o640);
    await saveDefaultModel('acme', 'new', options);
    expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777, readFileSync(target, 'utf8')]).toEqual([
      true,
      0o640,
      `a: 1\n${block}`,
    ]);
  });

  it('saves any model id so that it reads back', async () => {
    const options = homeWith(block);
    const id = fc.oneof(fc.constantFrom('3.10', 'null', 'no', '---', '@cf/a', 'a: b #c'), fc.string({ minLength: 1 }));
    const property = fc.asyncProperty(
      id.filter((text) => text === text.trim() && !text.includes('${')),
      async (model) => {
        await saveDefaultModel('acme', model, options);
        expect((await loadConfig(options)).model).toBe(`acme:${model}`);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
