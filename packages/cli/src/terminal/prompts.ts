import { autocomplete, isCancel, password, text } from '@clack/prompts';
import { Interrupted } from '../exit.js';
import { oneLine } from './text.js';

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
  /** Other words that find it. */
  keywords?: readonly string[];
}

const output = process.stderr;

async function answer<Value>(asked: Promise<Value | symbol>): Promise<Value> {
  const value = await asked;
  if (isCancel(value)) throw new Interrupted();
  return value as Value;
}

const required = (value: string | undefined): string | undefined =>
  value?.trim() ? undefined : 'Type something, or press Ctrl-C to leave.';

/** A list to search. `otherwise` is always on offer, last. */
export async function search<Value>(
  message: string,
  choices: Choice<Value>[],
  otherwise?: Choice<Value>,
): Promise<Value> {
  const all = otherwise ? [...choices, otherwise] : choices;
  const words = all.map(({ label, keywords = [] }) => [label, ...keywords].join(' ').toLowerCase());
  const index = await answer<number>(
    autocomplete({
      message: oneLine(message),
      output,
      maxItems: 10,
      options: all.map(({ label, hint }, value) => ({ value, label: oneLine(label), hint: hint && oneLine(hint) })),
      filter: (typed, { value }) =>
        all[value] === otherwise ||
        typed
          .toLowerCase()
          .split(/\s+/)
          .every((word) => words[value]?.includes(word)),
      validate: (value) => (value === undefined ? 'Nothing matches. Change the search.' : undefined),
    }),
  );
  return (all[index] as Choice<Value>).value;
}

export async function askText(message: string): Promise<string> {
  return (await answer<string>(text({ message: oneLine(message), output, validate: required }))).trim();
}

export function askSecret(message: string): Promise<string> {
  return answer<string>(password({ message: oneLine(message), output, validate: required }));
}
