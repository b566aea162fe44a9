import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import { afterEach, expect, test, vi } from 'vitest';
import { createProgram } from '../src/program.js';
import { stdout } from '../src/terminal/screen.js';
import { printTable } from '../src/terminal/table.js';
import { printable, printableJson } from '../src/terminal/text.js';
import { widthOf } from '../src/terminal/width.js';
import { user } from './cli.js';

afterEach(() => vi.restoreAllMocks());

test('no text or JSON keeps a control character, wherever a stream was cut', () => {
  const text = fc.string({ unit: fc.integer({ min: 0, max: 0xff }).map((code) => String.fromCharCode(code)) });
  const property = fc.property(text, text, (a, b) => {
    expect(printable(a) + printable(b)).toBe(printable(a + b));
    expect((printable(a) + printableJson(b)).replace(/[\n\t]/g, '')).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(printableJson(b))).toBe(b);
  });
  fc.assert(property, { seed: 1 });
});

test('a narrow terminal loses the last columns, and never part of the first', () => {
  vi.spyOn(stdout, 'width', 'get').mockReturnValue(24);
  const line = vi.spyOn(stdout, 'line').mockImplementation(() => undefined);
  printTable(['NAME', 'NOTE', 'MORE'], [['世界-model', 'a note that is long', 'more']]);
  expect(line.mock.calls[1]).toEqual(['世界-model  ', 'a note that…']);
});

test('every command has help with an example', () => {
  for (const command of createProgram().commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples:\n.*hermes-providers ${command.name()}`));
  }
});

test('npm start shows three providers and a scripted reply, with no key', async () => {
  const start = fileURLToPath(new URL('../../../scripts/start.mjs', import.meta.url));
  const { out, code } = await user().exec(process.execPath, [start]);
  expect(out).toMatch(/api\.moonshot\.ai.*dropped temperature.*openrouter\.ai.*xiaomimimo.*scripted.*run it again/s);
  expect(code).toBe(0);
});

test('the quick measure of narrow text agrees with the library', () => {
  const unit = fc.oneof(fc.string({ maxLength: 1 }), fc.constantFrom('✓', '✗', '…', '·', '世', '\t', '\uFE0F', '😀'));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (text) => widthOf(text) === stringWidth(text)),
    { seed: 1, numRuns: 500 },
  );
});
