// Which of the packed packages an application gets.
import { didYouMean } from '@hermes/provider-core/internal';

const shortName = (name) => name.replace(/^@hermes\/|^hermes-/, '').replace(/^providers?-/, '');

/** The package that a name stands for, such as `gateway`, `@hermes/provider-gateway` or one of its subpaths. */
export function packageNamed(packed, typed) {
  const wanted = shortName(typed.toLowerCase()).split('/')[0];
  const found =
    packed.find(({ name }) => shortName(name) === wanted) ?? packed.find(({ providers }) => providers.includes(wanted));
  if (found) return found;
  const known = packed.map(({ name }) => shortName(name));
  throw new Error(`There is no package "${typed}".${didYouMean(wanted, known) || ` Choose from ${known.join(', ')}.`}`);
}

/** These packages and, again and again, those that they name in the given fields. */
export function reachedFrom(packed, start, fields) {
  const reached = new Set(start);
  for (const one of reached) {
    const names = fields.flatMap((field) => one[field]);
    for (const next of packed) if (names.includes(next.name)) reached.add(next);
  }
  return [...reached];
}
