import type { Env, JsonObject } from '@hermes/provider-core';
import { didYouMean } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import type { YamlFile, YamlPath } from '@hermes/provider-core/node';

/** What every section of one file shares. */
export interface Source {
  yaml: Pick<YamlFile, 'value' | 'at' | 'typed' | 'isBare'>;
  /** The folder that holds the file. */
  folder: string;
  env: Env;
  warnings: string[];
}

/** Each setting, with its other spellings. Case, hyphens and underscores never matter. */
export type Keys = Readonly<Record<string, readonly string[]>>;

/** Settings that have no other spelling. */
export const keysNamed = (...names: string[]): Keys => Object.fromEntries(names.map((name) => [name, []]));

/** A key without its case, hyphens and underscores, for comparing. */
export const fold = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');

/** The setting that a key spells, if it spells one. */
export function settingOf(key: string, keys: Keys): string | undefined {
  return Object.keys(keys).find((name) => [name, ...(keys[name] ?? [])].some((one) => fold(one) === fold(key)));
}

const label = (path: YamlPath): string =>
  path.map((step, i) => (typeof step === 'number' ? `[${step}]` : `${i ? '.' : ''}${step}`)).join('');

/** One mapping of `config.yaml`. It reads settings by any spelling, and collects what is wrong with them. */
export class Section {
  /** What makes the section unusable. Each is an error only for a call that uses the section. */
  readonly faults: string[] = [];
  /** The value of each `${VAR}` that has been filled in so far. */
  readonly filled: string[] = [];
  readonly source: Source;
  readonly path: YamlPath;
  readonly #value: JsonObject;
  readonly #written = new Map<string, string>();

  /** Unknown keys get a warning. A `shared` section has other programs' keys too, so there only a likely typo does. */
  constructor(source: Source, path: YamlPath, value: unknown, keys: Keys, shared = false) {
    this.source = source;
    this.path = path;
    this.#value = isObject(value) ? value : {};
    if (value != null && !isObject(value)) this.fail([], 'must hold "key: value" lines.');
    const spellings = Object.entries(keys).flat(2);
    const rank = (key: string): number => spellings.findIndex((one) => fold(one) === fold(key));
    for (const key of Object.keys(this.#value).sort((a, b) => rank(a) - rank(b))) {
      const name = settingOf(key, keys);
      if (!name) {
        const hint = didYouMean(key, spellings);
        if (hint || !shared) this.warn([key], `is not a known setting, so it is ignored.${hint}`);
      } else if (this.#value[key] == null || this.#value[key] === '') continue;
      else if (!this.#written.has(name)) this.#written.set(name, key);
      else if (this.#value[key] !== this.raw(name)) this.warn([key], `is ignored, because ${this.key(name)} is set.`);
    }
  }

  /** A setting's key as the file spells it. */
  key(name: string): string {
    return this.#written.get(name) ?? name;
  }

  raw(name: string): unknown {
    return this.#written.has(name) ? this.#value[this.key(name)] : undefined;
  }

  holdsOnly(keys: Keys): boolean {
    return Object.keys(this.#value).every((key) => settingOf(key, keys));
  }

  describe(within: YamlPath, problem: string): string {
    const path = [...this.path, ...within];
    return `${this.source.yaml.at(path)}: ${label(path) || 'the file'} ${problem}`;
  }

  warn(within: YamlPath, problem: string): undefined {
    this.source.warnings.push(this.describe(within, problem));
  }

  fail(within: YamlPath, problem: string, faults: string[] = this.faults): undefined {
    faults.push(this.describe(within, problem));
    this.warn(within, problem);
  }

  /** A scalar as text, with each `${VAR}` filled in. */
  textAt(within: YamlPath, value: unknown, faults: string[] = this.faults): string | undefined {
    if (value == null) return undefined;
    const { yaml, env } = this.source;
    if (typeof value === 'number' || typeof value === 'boolean') return yaml.typed([...this.path, ...within], value);
    if (typeof value !== 'string') return this.fail(within, 'must be text. Put it in quotes.', faults);
    return value.replace(/\$\{(?:env:)?(\w+)\}/g, (written, name: string) => {
      const found = env[name];
      if (typeof found === 'string' && found) {
        this.filled.push(found);
        return found;
      }
      this.fail(within, `uses ${written}, which is not set. Set ${name} in the environment or in .env.`, faults);
      return written;
    });
  }

  text(name: string, faults?: string[]): string | undefined {
    return this.textAt([this.key(name)], this.raw(name), faults)?.trim() || undefined;
  }

  /** A number from `least` to `most`. Any other value is reported and ignored. */
  number(name: string, least: number, most = Infinity): number | undefined {
    const text = this.text(name, []);
    if (text === undefined) return undefined;
    const value = Number(text.replaceAll('_', ''));
    const whole = most === Infinity;
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    const expected = whole ? `a whole number, ${least} or more` : `a number from ${least} to ${most}`;
    return this.warn([this.key(name)], `must be ${expected}, so it is ignored.`);
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^(true|yes|on|1)$/i.test(text)) return true;
    return /^(false|no|off|0)$/i.test(text) ? false : this.fail([this.key(name)], 'must be true or false.');
  }

  /** A list of scalars. One scalar counts as a list of one. */
  list(name: string): string[] {
    return [this.raw(name) ?? []].flat().flatMap((item, i) => this.textAt([this.key(name), i], item) ?? []);
  }

  /** The pairs of a mapping whose keys the user chooses, each with its path in this section. */
  entries(name: string): [key: string, value: unknown, within: YamlPath][] {
    const value = this.raw(name) ?? {};
    if (!isObject(value)) return this.fail([this.key(name)], 'must hold "name: value" lines.') ?? [];
    return Object.entries(value).map(([key, item]) => [key, item, [this.key(name), key]]);
  }

  /** Any data, with `${VAR}` filled in at every depth. */
  dataAt(start: YamlPath, data: unknown, faults: string[] = this.faults): unknown {
    const expand = (value: unknown, within: YamlPath): unknown => {
      if (within.length > 64) return this.fail(start, 'is nested more than 64 levels deep.', faults);
      if (Array.isArray(value)) return value.map((item, i) => expand(item, [...within, i]));
      if (typeof value === 'string') {
        // Hermes Agent reads YAML 1.1, where these are booleans. As text, "no" would switch a server's option on.
        const isFlag = /^(yes|no|on|off)$/i.test(value) && this.source.yaml.isBare([...this.path, ...within]);
        return isFlag ? /^(yes|on)$/i.test(value) : this.textAt(within, value, faults);
      }
      if (!isObject(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, [...within, key])]));
    };
    return expand(data, start);
  }

  /** A setting that is a mapping of any data. */
  data(name: string): JsonObject | undefined {
    const value = this.raw(name);
    if (isObject(value)) return this.dataAt([this.key(name)], value) as JsonObject;
    return value === undefined ? undefined : this.fail([this.key(name)], 'must hold "key: value" lines.');
  }

  child(name: string, keys: Keys, shared?: boolean): Section {
    return new Section(this.source, [...this.path, this.key(name)], this.raw(name), keys, shared);
  }

  /** The items of a list, or the values of a mapping, each as a section. */
  children(name: string, keys: Keys): Section[] {
    const value = this.raw(name) ?? [];
    if (typeof value !== 'object')
      return this.warn([this.key(name)], 'must be a list or a mapping, so it is ignored.') ?? [];
    const items = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return items.map(([step, item]) => new Section(this.source, [...this.path, this.key(name), step], item, keys));
  }
}
