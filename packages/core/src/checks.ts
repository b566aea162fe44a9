// Small checks that combine into a validator of data that users write, such as a profile.
import { isObject } from './json.js';
import { didYouMean } from './suggest.js';
import { CORE_VERSION } from './version.js';

/** Returns what is wrong with the value at `path`, if anything is. */
export type Check = (value: unknown, path: string) => string | undefined;

/** Follows a word that is not known and is no typo, since a later release may have added it. */
const UPGRADE = ` If the profile was written for a newer version, upgrade @hermes/provider-core from ${CORE_VERSION}.`;

export const must =
  (expected: string, test: (value: unknown) => boolean): Check =>
  (value, path) =>
    test(value) ? undefined : `${path} must be ${expected}.`;

export const matching = (expected: string, pattern: RegExp): Check =>
  must(expected, (value) => typeof value === 'string' && pattern.test(value));

export const oneOf =
  (values: readonly string[], otherwise = ''): Check =>
  (value, path) => {
    if (values.includes(value as string)) return undefined;
    const advice = typeof value === 'string' ? didYouMean(value, values) || UPGRADE : '';
    return `${path} must be one of ${values.join(', ')}.${otherwise}${advice}`;
  };

export const listOf =
  (check: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? value.map((item, i) => check(item, `${path}[${i}]`)).find(Boolean)
      : `${path} must be a list.`;

export const mapOf =
  (checkFor: (key: string) => Check): Check =>
  (value, path) =>
    isObject(value)
      ? Object.entries(value)
          .map(([key, item]) => checkFor(key)(item, path ? `${path}.${key}` : key))
          .find(Boolean)
      : `${path || 'it'} must be an object.`;

export function shape(fields: Record<string, Check>, required: string[] = []): Check {
  const known = mapOf((key) => (value, path) => {
    if (Object.hasOwn(fields, key)) return value == null ? undefined : fields[key]?.(value, path);
    // `base_url` is a way to misspell `baseUrl`, however many underscores it has.
    const suggestion = didYouMean(key.replace(/[_-]/g, ''), Object.keys(fields));
    return suggestion
      ? `${path} is not a known field.${suggestion}`
      : `${path} is not in this version of core.${UPGRADE}`;
  });
  return (value, path) => {
    const missing = isObject(value) && required.find((key) => value[key] == null);
    return known(value, path) ?? (missing ? `${path && `${path}.`}${missing} is required.` : undefined);
  };
}

function compiles(value: unknown): boolean {
  try {
    return value instanceof RegExp || (typeof value === 'string' && Boolean(new RegExp(value)));
  } catch {
    return false;
  }
}

export const text = must('a string', (value) => typeof value === 'string');
export const flag = must('true or false', (value) => typeof value === 'boolean');
export const count = must('a positive whole number', (value) => Number.isInteger(value) && Number(value) > 0);
export const object = must('an object', isObject);
export const pattern = must('a regular expression', compiles);
