import { isObject } from '../json.js';
import type { ManifestEntry } from '../registry/types.js';
import { didYouMean } from '../suggest.js';

const FIELDS = ['name', 'aliases', 'hostnames', 'export'];

const isWord = (value: unknown): value is string => typeof value === 'string' && /^[^\s\p{Cc}]+$/u.test(value);

/** Checks a manifest's `providers` list. `place` says where the value at a path within it was written. */
export function readEntries(providers: unknown, place: (path: (string | number)[]) => string): ManifestEntry[] {
  if (!Array.isArray(providers))
    throw new Error(`${place([])}: providers must be a list, such as [{ "name": "acme" }].`);
  return providers.map((entry: unknown, i) => {
    const fault = (field: string, problem: string): Error =>
      new Error(`${place([i, field])}: providers[${i}].${field} ${problem}`);
    const words = (field: string, value: unknown): string[] | undefined => {
      if (value == null) return undefined;
      if (Array.isArray(value) && value.every(isWord)) return value.map((word) => word.toLowerCase());
      throw fault(field, 'must be a list of names.');
    };
    if (!isObject(entry) || !isWord(entry.name)) throw fault('name', 'must be a name such as "acme", without spaces.');
    // A field that is not near any of ours may come from a later version.
    for (const field of Object.keys(entry)) {
      const hint = FIELDS.includes(field) ? '' : didYouMean(field, FIELDS);
      if (hint) throw fault(field, `is not a known field.${hint}`);
    }
    if (entry.export != null && !isWord(entry.export)) throw fault('export', 'must be the name of an export.');
    return {
      name: entry.name,
      aliases: words('aliases', entry.aliases),
      hostnames: words('hostnames', entry.hostnames),
      export: entry.export ?? undefined,
    };
  });
}
