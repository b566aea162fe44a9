import { Opening } from './opening.js';
import type { PartList } from './parts.js';

/** Takes a reply's text as the server wrote it, and passes on to the parts what turns out to be text or reasoning. */
export class ReplyText {
  /** Whether text that opens with `<think>` is reasoning. */
  thinkTags = false;
  /** It is undefined before the first text, and null once the text is known to be ordinary. */
  #opening: Opening | null | undefined;
  /** While the opening is read, all that was written. After that, the start of it that did not stay text. */
  #taken = '';

  constructor(
    private readonly parts: PartList,
    private readonly mayBeCall: () => boolean,
  ) {}

  write(text: string): void {
    if (this.#opening === null) this.parts.addText(text);
    else this.#open(text);
  }

  #open(text: string): void {
    const { parts } = this;
    // Only a tag, or the white space before one, is worth holding back.
    if (!this.#opening && !/^\s*(<|$)/.test(text)) {
      this.#opening = null;
      parts.addText(text);
      return;
    }
    this.#opening ??= new Opening(
      {
        text: (rest) => rest && parts.addText(rest),
        reasoning: (thought) => thought && parts.addReasoning(thought),
        endPart: () => parts.endPart(),
      },
      this.thinkTags,
      this.mayBeCall(),
    );
    this.#taken += text;
    if (this.#opening.write(text)) this.#endOpening();
  }

  #endOpening(): void {
    this.#opening = null;
    this.#taken = this.#taken.slice(0, this.#taken.length - this.parts.text.length);
  }

  /** All that the server wrote, `<think>` block included, which is what its citations count in. */
  get written(): string {
    return this.#taken + this.parts.text;
  }

  /** How many characters of `written` come before the reply's text. */
  get offset(): number {
    return this.#taken.length;
  }

  /** Passes on any text that was held back. */
  settle(): void {
    if (!this.#opening) return;
    this.#opening.flush();
    this.#endOpening();
  }

  /**
   * Once a reply has ended well, its opening may turn out to be other than it seemed. If `readCalls` finds calls in the
   * text that is held back, that text is dropped and they are returned.
   */
  reread<Calls>(readCalls: (text: string) => Calls | undefined): Calls | undefined {
    const opening = this.#opening;
    if (opening?.unclosed) {
      // A `<think>` tag that was never closed holds the answer.
      this.parts.retractReasoning();
      this.parts.addText(opening.unclosed);
      this.#endOpening();
      return undefined;
    }
    const calls = opening ? readCalls(opening.heldText) : undefined;
    if (calls) this.#endOpening();
    return calls;
  }
}
