import { autocomplete, isCancel, password, text } from '@clack/prompts';
import { Interrupted } from '../exit.js';
import { hasWords, oneLine } from './text.js';

export interface Choice<Value> {
  value: Value;
  label: string;
  /** Shown after the label, and not searched. */
  marks?: (string | false)[];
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

/**
 * A list to search, which starts on its first choice. `otherwise` makes one more choice from whatever has been typed,
 * and that is always on offer, last.
 */
export async function search<Value>(
  message: string,
  choices: Choice<Value>[],
  otherwise?: (typed: string) => Choice<Value>,
): Promise<Value> {
  const offered = new Map<string, Value>();
  function options(typed: string): { value: string; label: string; hint?: string }[] {
    const exact = choices.filter(({ label }) => label === typed);
    const close = choices.filter(
      ({ label, keywords = [] }) => label !== typed && hasWords([label, ...keywords], typed),
    );
    const last = otherwise && exact.length === 0 ? [otherwise(typed)] : [];
    return [...exact, ...close, ...last].map(({ value, label, marks = [], hint }, i) => {
      // The prompt keeps its cursor on a value that it has seen. New values send it to the best match.
      const id = `${i} ${typed}`;
      offered.set(id, value);
      return { value: id, label: oneLine([label, ...marks].filter(Boolean).join(' ')), hint: hint && oneLine(hint) };
    });
  }
  const id = await answer<string>(
    autocomplete({
      message: oneLine(message),
      output,
      maxItems: 10,
      options() {
        return options(this.userInput.trim());
      },
      filter: () => true,
      validate: (value) => (value === undefined ? 'Nothing matches. Change the search.' : undefined),
    }),
  );
  return offered.get(id) as Value;
}

export async function askText(message: string): Promise<string> {
  return (await answer<string>(text({ message: oneLine(message), output, validate: required }))).trim();
}

export function askSecret(message: string): Promise<string> {
  return answer<string>(password({ message: oneLine(message), output, validate: required }));
}
