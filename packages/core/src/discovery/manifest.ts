import { isObject } from '../json.js';
import type { ManifestEntry } from '../registry/types.js';
import { didYouMean } from '../suggest.js';

const FIELDS = ['name', 'aliases', 'hostnames', 'export'];

const isWord = (value: unknown): value is string => typeof value === 'string' && /^[^\s\p{Cc}]+$/u.test(value);

const isWords = (value: unknown): value is string[] => Array.isArray(value) && value.every(isWord);
const lowerCase = (word: string): string => word.toLowerCase();

/** Checks a manifest's `providers` list. `place` says where the value at a path within it was written. */
export function readEntries(providers: unknown, place: (path: (string | number)[]) => string): ManifestEntry[] {
  if (!Array.isArray(providers))
    throw new Error(`${place([])}: providers must be a list, such as [{ "name": "acme" }].`);
  return providers.map((entry: unknown, i) => {
    const fault = (field: string, problem: string): Error =>
      new Error(`${place([i, field])}: providers[${i}].${field} ${problem}`);
    if (!isObject(entry) || !isWord(entry.name)) throw fault('name', 'must be a name such as "acme", without spaces.');
    // A field that is not near any of ours may come from a later version.
    for (const field in entry) {
      const hint = FIELDS.includes(field) ? '' : didYouMean(field, FIELDS);
      if (hint) throw fault(field, `is not a known field.${hint}`);
    }
    const { name, aliases, hostnames } = entry;
    if (entry.export != null && !isWord(entry.export)) throw fault('export', 'must be the name of an export.');
    if (aliases != null && !isWords(aliases)) throw fault('aliases', 'must be a list of names.');
    if (hostnames != null && !isWords(hostnames)) throw fault('hostnames', 'must be a list of names.');
    return {
      name,
      aliases: aliases?.map(lowerCase),
      hostnames: hostnames?.map(lowerCase),
      export: entry.export ?? undefined,
    };
  });
}
