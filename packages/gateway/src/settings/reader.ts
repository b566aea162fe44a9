import { type Env, ProviderError } from '@hermes/provider-core';
import { didYouMean } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';

export type Path = readonly (string | number)[];

/** Digits that may be grouped by `_`, or by `,` where that cannot be a decimal comma. */
const NUMBER = /^(\d[\d_]*(\.\d+)?|\d{1,3}(,\d{3}){2,})$/;

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** One value of the settings, which knows where it is. No message quotes a value, since it may be a secret. */
export class Setting {
  constructor(
    readonly value: unknown,
    readonly path: Path = [],
    /** Gives the `file:line:column` of a path, if the settings came from a file. */
    private readonly locate?: (path: Path) => string,
  ) {}

  fail(problem: string): never {
    const name = this.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
    const subject = name.slice(1) || 'the file';
    throw new ProviderError(
      'config',
      `${this.locate ? `${this.locate(this.path)}:` : 'The option'} ${subject} ${problem}`,
    );
  }

  #child(step: string | number, value: unknown): Setting {
    return new Setting(value, [...this.path, step], this.locate);
  }

  /** A map whose names the user chooses. A heading with nothing under it is an empty one. */
  entries(): [string, Setting][] {
    if (this.value === null) return [];
    if (!isObject(this.value)) this.fail('must be a map of names to values.');
    const given = Object.entries(this.value).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => [name, this.#child(name, value)]);
  }

  /** A map with fixed names, in any letter case. An unknown name is refused, since it may be a misspelt limit. */
  fields<Name extends string>(...names: Name[]): Partial<Record<Name, Setting>> {
    const fields: Partial<Record<Name, Setting>> = {};
    for (const [given, setting] of this.entries()) {
      // A place for YAML anchors, as in Compose files.
      if (!this.path.length && given.startsWith('x-')) continue;
      const name = names.find((known) => plain(known) === plain(given));
      if (!name) return setting.fail(`is not a setting.${didYouMean(given, names) || ` Use ${names.join(', ')}.`}`);
      if (fields[name]) setting.fail('is set twice. Keep one.');
      fields[name] = setting;
    }
    return fields;
  }

  /** One field of a map whose names have been checked. */
  field(name: string): Setting | undefined {
    return this.entries().find(([given]) => plain(given) === plain(name))?.[1];
  }

  /** A list, or one value in place of a list of one. */
  items(): Setting[] {
    return Array.isArray(this.value) ? this.value.map((item, i) => this.#child(i, item)) : [this];
  }

  /** Someone who writes `${NAME}` expects the variable's value, and would get these very characters as a secret. */
  refuseVariable(instead: string): void {
    if (typeof this.value === 'string' && /^\$\w+$|\$\{\w+\}/.test(this.value))
      this.fail(`does not read variables. Use ${instead}.`);
  }

  text(): string {
    const text =
      typeof this.value === 'string'
        ? this.value.trim()
        : this.fail(this.#wanted(typeof this.value === 'object' ? 'text' : 'text. Put it in quotes'));
    return text || this.fail('is empty. Give it a value, or remove it.');
  }

  /** A number from 0 up. */
  number(): number {
    const { value } = this;
    const number = typeof value === 'string' && NUMBER.test(value.trim()) ? Number(value.replace(/[_,]/g, '')) : value;
    if (typeof number === 'number' && Number.isFinite(number) && number >= 0) return number;
    return this.fail(this.#wanted('a plain number, 0 or more, such as 5000 or 2.5'));
  }

  wholeNumber(): number {
    const number = this.number();
    return Number.isInteger(number) ? number : this.fail('must be a whole number.');
  }

  positiveNumber(): number {
    return this.number() || this.fail('must be above 0.');
  }

  #wanted(what: string): string {
    return this.value === null ? 'is empty. Give it a value, or remove it.' : `must be ${what}.`;
  }
}

export function readMap<T>(
  setting: Setting | undefined,
  read: (value: Setting, name: string) => T,
): Record<string, T> | undefined {
  return setting && Object.fromEntries(setting.entries().map(([name, value]) => [name, read(value, name)]));
}

/** The value of the variable that a setting names. */
export function readVariable(setting: Setting, env: Env): string {
  const name = setting.text();
  // Someone may have put the secret itself here, so only what looks like a variable is quoted.
  const shown = /^[A-Z][A-Z\d]*(_[A-Z\d]+)*$/.test(name) ? `${name}, which` : 'a variable that';
  if (!/^\w+$/.test(name)) setting.fail('must be the bare name of a variable, such as TEAM_A_TOKEN.');
  return env[name]?.trim() || setting.fail(`names ${shown} is not set.`);
}
