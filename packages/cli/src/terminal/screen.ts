import { printable, printableJson } from './text.js';
import { widthOf, wrapped } from './width.js';

const { styleText } = process.getBuiltinModule('node:util');

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Text, with or without a style. Whatever it holds, it is printed as text. */
export type Span = string | readonly [Style, string];

export const textOf = (span: Span): string => (typeof span === 'string' ? span : span[1]);

/** One output stream. Everything that a command prints goes through here, and loses its control characters. */
export class Screen {
  readonly #stream: NodeJS.WriteStream;
  /** Whether a line of progress is showing, on either stream's terminal. */
  static #transient = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  get isTerminal(): boolean {
    return Boolean(this.#stream.isTTY);
  }

  /** Infinite in a pipe or a file. */
  get width(): number {
    return this.#stream.columns || Infinity;
  }

  #paint(span: Span): string {
    const text = printable(textOf(span));
    return typeof span === 'string' || !text ? text : styleText(span[0], text, { stream: this.#stream });
  }

  #send(text: string): void {
    if (Screen.#transient) process.stderr.write('\r\u001b[K');
    Screen.#transient = false;
    if (text) this.#stream.write(text);
  }

  write(...spans: Span[]): void {
    this.#send(spans.map((span) => this.#paint(span)).join(''));
  }

  line(...spans: Span[]): void {
    this.write(...spans, '\n');
  }

  /** Prose, wrapped to the terminal, with its later lines hanging clear of `lead`. */
  item(lead: Span, ...spans: Span[]): void {
    const indent = textOf(lead) ? widthOf(textOf(lead)) + 1 : 0;
    const text = spans.map((span) => this.#paint(span)).join('');
    const lines = wrapped(text, this.width - indent);
    this.#send(`${this.#paint(lead)}${indent ? ' ' : ''}${lines.replaceAll('\n', `\n${' '.repeat(indent)}`)}\n`);
  }

  /** A line that the next output replaces. */
  transient(span: Span): void {
    this.write(span);
    Screen.#transient = true;
  }

  json(value: unknown): void {
    this.#send(`${printableJson(value, 2)}\n`);
  }
}

export const stdout: Screen = new Screen(process.stdout);
export const stderr: Screen = new Screen(process.stderr);

export const MARKS = {
  ok: ['green', '✓'],
  info: ['dim', '-'],
  warning: ['yellow', '!'],
  error: ['red', '✗'],
} as const satisfies Record<string, Span>;

export function warn(message: string): void {
  stderr.item(['yellow', 'warning:'], message);
}

/** A remark beside the data. */
export function note(message: string): void {
  stderr.item('', ['dim', message]);
}

export function done(message: string): void {
  stderr.item(MARKS.ok, message);
}
