import { LIMITS, overLimit } from '../../../transport/limits.js';

/** What holding one delta costs, in characters. */
const DELTA_COST = 32;
/** What holding one more block, source or citation costs, besides its text. */
export const BLOCK_COST = 256;

/** Counts the characters that are held against the limit on one reply. */
export class Budget {
  #held = 0;

  hold(characters: number): void {
    this.#held += characters + DELTA_COST;
    if (this.#held > LIMITS.reply) throw overLimit('reply');
  }
}
