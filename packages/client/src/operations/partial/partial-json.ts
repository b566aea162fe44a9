// Values of JSON that is still arriving. This module and its library load on first use.
import type { JsonObject } from '@hermes/provider-core';
import { parseExact } from '@hermes/provider-core/json';
import { type ParsedElementInfo, Tokenizer, TokenParser } from '@streamparser/json';

/**
 * Copying a wide container for every piece would take quadratic time, so a copy that costs more than `free` waits until
 * enough new text has come. The unit is the cost of copying one item of a list.
 */
const COST = { key: 128, free: 8192, earnedByCharacter: 8 };

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return (digits.length < 16 ? Number(digits) : parseExact(digits, String)) as number;
  }
}

/**
 * Reads one JSON object or list in pieces, in linear time. A value that it has given never changes: the containers
 * that are still open are copied, and the finished ones are shared.
 */
export class PartialJson {
  /** Whether the text has stopped being JSON. `value` then stays as it was. */
  failed = false;
  value: unknown;
  readonly #tokenizer = new ExactTokenizer({ emitPartialTokens: true });
  #latest: ParsedElementInfo | undefined;
  /** The first half of a surrogate pair, which cannot be encoded until the second has come. */
  #held = '';
  #credit = 0;
  #lastCost = 0;

  constructor() {
    const parser = new TokenParser({ emitPartialValues: true });
    this.#tokenizer.onToken = (token) => parser.write(token);
    parser.onValue = (element) => {
      this.#latest = element;
    };
  }

  get whole(): boolean {
    return this.#latest?.stack.length === 0 && !this.#latest.partial;
  }

  /** Adds a piece, and says whether `value` is a new one. A very wide container is copied only every few pieces. */
  write(piece: string): boolean {
    if (this.failed || (this.whole && !this.#credit)) return false;
    const text = this.#held + piece;
    this.#held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    try {
      this.#tokenizer.write(this.#held ? text.slice(0, -1) : text);
    } catch {
      // Text after the value, such as the end of a code fence, does no harm.
      this.failed = !this.whole;
    }
    if (this.failed || !this.#latest) return false;
    this.#credit += text.length * COST.earnedByCharacter;
    if (!this.whole && this.#lastCost > COST.free + this.#credit) return false;
    this.#credit = 0;
    this.value = this.whole ? this.#latest.value : this.#copyOpen(this.#latest);
    return true;
  }

  #copyOpen({ value, key, parent, stack, partial }: ParsedElementInfo): unknown {
    this.#lastCost = 0;
    // The start of a string is true as far as it goes. The start of a number is another number.
    let child: unknown = partial && typeof value === 'string' ? value : undefined;
    for (let depth = stack.length; depth > 0; depth--) {
      const level = stack[depth] ?? { key, value: parent };
      const copy = Array.isArray(level.value) ? level.value.slice() : { ...level.value };
      this.#lastCost += COST.key + (Array.isArray(copy) ? copy.length : Object.keys(copy).length * COST.key);
      if (child !== undefined) (copy as JsonObject)[level.key as string] = child;
      child = copy;
    }
    return child;
  }
}
