/** The inputs from `start` up to, but not including, `end`. */
export interface Range {
  start: number;
  end: number;
}

/** The inputs that no request has taken yet. The earliest go first. */
export class Backlog {
  readonly #ranges: Range[];

  constructor(private readonly texts: readonly string[]) {
    this.#ranges = [{ start: 0, end: texts.length }];
  }

  /** The index of the next input to be taken. */
  get next(): number | undefined {
    return this.#ranges[0]?.start;
  }

  /** Takes the earliest run of inputs whole. How many fit a request is known only once its target is. */
  take(): Range {
    return this.#ranges.shift() as Range;
  }

  giveBack(range: Range): void {
    const after = this.#ranges.findIndex(({ start }) => start > range.start);
    this.#ranges.splice(after < 0 ? this.#ranges.length : after, 0, range);
  }

  /** Shortens `range` to fit one request, and takes back the rest. It keeps at least one text. */
  trim(range: Range, mostTexts: number, mostCharacters = Infinity): void {
    const last = Math.min(range.end, range.start + mostTexts);
    let end = range.start;
    for (let characters = 0; end < last; end++) {
      characters += this.texts[end]?.length ?? 0;
      if (characters > mostCharacters && end > range.start) break;
    }
    if (end < range.end) this.giveBack({ start: end, end: range.end });
    range.end = end;
  }
}
