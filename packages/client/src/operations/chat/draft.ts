import {
  type Adjust,
  type ModelRules,
  type Protocol,
  ProviderError,
  type ProviderProfile,
} from '@hermes/provider-core';
import type { Attempt } from '../../attempt/attempt.js';
import { adjuster } from '../../call/adjustments.js';
import type { Concession } from './give-way/concession.js';

/** What the steps that fit a chat request to one target may read. */
export interface Draft {
  readonly attempt: Attempt;
  readonly profile: ProviderProfile;
  readonly model: string;
  readonly protocol: Protocol;
  readonly rules: ModelRules;
  /** What this target has refused before, in this call or an earlier one. */
  readonly concessions: readonly Concession[];
  /** Once the history is repaired: for each message, the index of the caller's message that it came from. */
  readonly origins?: readonly number[];
  /** A function that lists changes in the result's `adjustments`, under the name `by`. */
  adjuster(by: string): Adjust;
}

export function openDraft(attempt: Attempt, protocol: Protocol, concessions: readonly Concession[]): Draft {
  const { profile, model, log } = attempt;
  if (profile.operations?.chat === false) {
    const served = Object.entries(profile.operations).flatMap(([name, codec]) => (codec ? [name] : []));
    throw new ProviderError('config', `${profile.name} does not serve chat, only ${served.join(', ')}.`);
  }
  let { rules } = attempt.context;
  for (const concession of concessions) if (concession.rules) rules = { ...rules, ...concession.rules };
  return {
    attempt,
    profile,
    model,
    protocol,
    rules,
    concessions,
    origins: undefined,
    adjuster: (by) => adjuster(log.adjustments, by),
  };
}
