import type { JsonObject, ReplayStep } from '@hermes/provider-core';
import { replyJson } from '@hermes/provider-core/protocol';
import { BLOCK_COST, type Budget } from './budget.js';
import type { PartList } from './parts.js';

/** The order of a reply's text, calls and vendor blocks, in which its issuer gets them back. */
export class StepList {
  readonly #steps: ReplayStep[] = [];
  /** How much of the text the steps cover. */
  #covered = 0;

  constructor(
    private readonly parts: PartList,
    private readonly budget: Budget,
  ) {}

  /** Text that is held back is not covered, since it may yet turn out to be a call. */
  get #uncovered(): number {
    return this.parts.text.length - this.#covered;
  }

  endText(data?: JsonObject): void {
    const length = this.#uncovered;
    this.#covered += length;
    if (length || data) this.#push({ type: 'text', length }, data);
  }

  add(step: ReplayStep, data: JsonObject | undefined): void {
    this.endText();
    this.#push(step, data);
  }

  #push(step: ReplayStep, data: JsonObject | undefined): void {
    this.budget.hold(BLOCK_COST + (data ? replyJson(data).length : 0));
    this.#steps.push(data ? { ...step, data } : step);
  }

  /** The steps so far, with one for any text after the last. */
  all(): ReplayStep[] {
    const length = this.#uncovered;
    return length ? [...this.#steps, { type: 'text', length }] : this.#steps;
  }
}
