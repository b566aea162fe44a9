import { CALL_TAGS } from './call-markup.js';

const THINK = '<think>';
const THINK_END = '</think>';

interface Output {
  text(text: string): void;
  reasoning(text: string): void;
  endPart(): void;
}

/**
 * Holds back the start of a reply's text until it is clear what it is: reasoning in `<think>` tags, a tool call
 * that the server failed to parse, or ordinary text. Tags later in the text are text.
 */
export class Opening {
  #state: 'start' | 'thinking' | 'after thinking' | 'markup' = 'start';
  #held = '';
  /** All that was written, while its `<think>` tag is open. */
  unclosed = '';

  constructor(
    private readonly output: Output,
    private readonly thinkTags: boolean,
    private readonly hasTools: boolean,
  ) {}

  /** Takes the next text. It returns true once all that follows is ordinary. */
  write(text: string): boolean {
    if (this.#state === 'thinking') {
      this.unclosed += text;
      return this.#think(this.#held + text);
    }
    if (this.#state === 'markup' || (!text.trim() && this.#held.length > THINK_END.length)) {
      this.#held += text;
      return false;
    }
    const all = this.#state === 'after thinking' ? (this.#held + text).trimStart() : this.#held + text;
    const begun = all.trimStart();
    const tags = [...(this.thinkTags && this.#state === 'start' ? [THINK] : []), ...(this.hasTools ? CALL_TAGS : [])];
    const tag = tags.find((each) => begun.startsWith(each));
    if (tag === THINK) {
      this.#state = 'thinking';
      this.unclosed = all;
      this.output.endPart();
      return this.#think(begun.slice(THINK.length));
    }
    this.#held = all;
    if (tag) this.#state = 'markup';
    if (tag || !all || tags.some((each) => each.startsWith(begun))) return false;
    this.flush();
    return true;
  }

  #think(text: string): boolean {
    const end = text.indexOf(THINK_END);
    if (end >= 0) {
      this.output.reasoning(text.slice(0, end));
      this.#held = '';
      this.unclosed = '';
      this.#state = 'after thinking';
      return this.write(text.slice(end + THINK_END.length));
    }
    const last = text.lastIndexOf('<');
    const safe = last >= 0 && THINK_END.startsWith(text.slice(last)) ? last : text.length;
    this.#held = text.slice(safe);
    this.output.reasoning(text.slice(0, safe));
    return false;
  }

  /** The text that is held back, unless it is reasoning. */
  get heldText(): string {
    return this.#state === 'thinking' ? '' : this.#held;
  }

  /** Passes on what is held back, as what it seems to be so far. */
  flush(): void {
    const held = this.#held;
    this.#held = '';
    if (this.#state === 'thinking') this.output.reasoning(held);
    else this.output.text(held);
  }
}
