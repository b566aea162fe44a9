import type { Env } from '@hermes/provider-core';
import { readTextFile } from '@hermes/provider-core/node';
import { conceal } from './conceal.js';
import { type ConfigOptions, locate } from './options.js';

/** The parser takes quadratic time over a long run of blank space. */
const LONG_GAP = /\s{100,}/g;
const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*[=:]/;
/** The parser would end `KEY=abc#def` at the `#`, where shells and Hermes Agent keep it whole. */
const HASH_IN_WORD = /(?<=[^\s"'`])#(?! )/g;

/** Warnings about lines that were ignored. They never quote a value. */
function lineWarnings(file: string, text: string, variables: Record<string, string>): string[] {
  const continued = new Set(
    Object.values(variables).flatMap((value) =>
      value
        .split('\n')
        .slice(1)
        .map((line) => line.trim()),
    ),
  );
  return text.split(/\r\n?|\n/).flatMap((raw, i) => {
    const line = raw.trim();
    if (!line || line.startsWith('#') || continued.has(line.replace(/["'`]\s*(#.*)?$/, ''))) return [];
    const name = ASSIGNMENT.exec(line)?.[1];
    return name && name in variables ? [] : `${file}:${i + 1}: this line is not NAME=value, so it is ignored.`;
  });
}

/** The variables of a `.env` file beneath those of `env`. Neither `env` nor the process is changed. */
export async function readEnv(file: string, env: Env, warnings: string[]): Promise<Record<string, string | undefined>> {
  const text = readTextFile(file);
  if (!text) return conceal({ ...env });
  // In an ESM bundle, the parser's own `require` calls would fail.
  (await import('@hermes/provider-core/require')).provideRequire();
  const { parse } = (await import('dotenv')).default;
  // A text file holds no NUL, so that can stand in for the `#`.
  const variables = parse(
    text.replace(LONG_GAP, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' ')).replace(HASH_IN_WORD, '\0'),
  );
  for (const [name, value] of Object.entries(variables)) variables[name] = value.replaceAll('\0', '#');
  warnings.push(...lineWarnings(file, text, variables));
  const upperCase = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value]));
  const set = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  return conceal({ ...upperCase, ...variables, ...set });
}

/** The variables of `.env` alone, including those that the environment hides. */
export function readEnvFile(options: Pick<ConfigOptions, 'home'> = {}): Promise<Env> {
  return readEnv(locate(options).envFile, {}, []);
}
