import type { ProviderProfile } from '@hermes/provider-core';
import { planCall, standsIn } from '../target/plan.js';
import { resolveTarget } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';
import type { Target } from '../target/target.js';

/** One place where a call could go. */
export interface PossibleTarget {
  profile: ProviderProfile;
  /** The bare model id. */
  model: string;
  baseUrl: string;
  /** False for the model that was named, and for each member of its pool. */
  fallback: boolean;
}

/** Every target that a call for `model` could use. One that cannot be resolved is left out, unless it is the first. */
export async function targetsOf(state: ClientState, model: string | undefined): Promise<PossibleTarget[]> {
  const found: PossibleTarget[] = [];
  let first: Target | undefined;
  for (const candidate of planCall(state, { model })) {
    const resolving = resolveTarget(state, candidate.settings, candidate.model);
    const target = await (first ? resolving.catch(() => undefined) : resolving);
    if (!target) continue;
    first ??= target;
    if (!(await standsIn(state, candidate, model, first))) continue;
    const { profile, userUrl } = target.endpoint;
    found.push({ profile, model: target.model, baseUrl: userUrl ?? profile.baseUrl, fallback: candidate.isFallback });
  }
  return found;
}
