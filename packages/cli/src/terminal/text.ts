import { stringifyExact } from '@hermes/provider-core/json';

const CONTROLS = /[^\P{Cc}\n\t]/gu;
/** What `JSON.stringify` leaves as it is, but a terminal would act on: DEL, C1 and the bidirectional overrides. */
const UNESCAPED = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Text without control characters, but for line breaks and tabs. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '');
}

/** Text for a label or a table's cell, which can neither start a line nor reorder one. */
export function oneLine(text: string): string {
  return printable(text).replace(UNESCAPED, '').replace(/\s+/g, ' ');
}

/** JSON that is safe to print, and parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return stringifyExact(value, indent).replace(UNESCAPED, escaped);
}

/** `1 model`, `2 models`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Whether each word of a search is somewhere in `texts`, in any letter case. */
export function hasWords(texts: readonly string[], search: string): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
