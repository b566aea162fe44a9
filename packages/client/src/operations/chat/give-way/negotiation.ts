import type { ChatRequest } from '@hermes/provider-core';
import { BoundedCache, CacheByOwner } from '@hermes/provider-core/hooks';
import type { Target } from '../../../target/target.js';
import type { Concession } from './concession.js';

/** The most refusals that one call gives way to at one target. */
const MAX_ROUNDS = 6;
/** A lesson expires, because a server may learn to take what it refused. */
const LESSON_MS = 3_600_000;
const LESSONS_PER_TARGET = 32;

/** A lesson is a change that a server accepted after a refusal. Later calls make it from the start. */
type Lessons = BoundedCache<string, { concession: Concession; until: number }>;
const lessonsAt = new CacheByOwner<object, Lessons>();

/** What one call has conceded to one target, starting from what earlier calls learned there. */
export class Negotiation {
  concessions: readonly Concession[] = [];
  readonly #fresh: Concession[] = [];
  #rounds = 0;

  constructor(
    private readonly target: Target,
    request: ChatRequest,
  ) {
    const lessons = lessonsAt.get(target.endpoint.account)?.get(target.model);
    if (!lessons) return;
    this.concessions = [...lessons.values()]
      .filter(({ concession, until }) => until > Date.now() && (concession.holdsFor?.(request) ?? true))
      .map(({ concession }) => concession);
  }

  isWith({ endpoint, model }: Target): boolean {
    return endpoint === this.target.endpoint && model === this.target.model;
  }

  get mayGoOn(): boolean {
    return this.#rounds < MAX_ROUNDS;
  }

  concede(found: readonly Concession[]): void {
    this.#rounds++;
    this.#fresh.push(...found);
    this.concessions = [...this.concessions, ...found];
  }

  /** Keeps this call's concessions for later calls. It is for when the changed request has succeeded. */
  remember(): void {
    if (!this.#fresh.length) return;
    const { endpoint, model } = this.target;
    const lessons = lessonsAt.of(endpoint.account).ensure(model, () => new BoundedCache(LESSONS_PER_TARGET));
    for (const concession of this.#fresh) lessons.set(concession.key, { concession, until: Date.now() + LESSON_MS });
  }
}
