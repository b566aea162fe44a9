import { ProviderError } from '@hermes/provider-core';
import type { ProviderSettings } from '../call/options.js';
import { resolveModel } from '../target/resolve.js';
import { type Call, publish, retry } from './retry.js';

/** How long a target that is down is tried last, unless it named a time itself. */
const DOWN_MS = 60_000;

interface Candidate {
  settings: ProviderSettings;
  model: string | undefined;
  id: string;
}

/** Whether the failure says something about the target rather than about this request. */
function isOutage(error: ProviderError): boolean {
  return error.retryable || error.kind === 'auth' || error.kind === 'billing';
}

async function tryInTurn<T>(call: Call<T>, candidates: Candidate[]): Promise<T> {
  const { state, attempts } = call;
  const now = Date.now();
  const isDown = ({ id }: Candidate): number => Number((state.downUntil.get(id) ?? 0) > now);
  const queue = candidates.toSorted((a, b) => isDown(a) - isDown(b));
  let from = candidates[0];
  let failure: ProviderError | undefined;

  for (const candidate of queue) {
    const recorded = attempts.length;
    try {
      const { target, model } = await resolveModel(state, candidate.settings, candidate.model);
      if (candidate !== from) {
        const provider = target.profile.name;
        publish(state, { type: 'fallback', provider, model, from: from?.model ?? '', kind: attempts.at(-1)?.kind });
      }
      const result = await retry(call, target, model, candidate !== queue.at(-1));
      state.downUntil.delete(candidate.id);
      return result;
    } catch (error) {
      if (!(error instanceof ProviderError) || call.lifetime.cancelled) throw error;
      if (isOutage(error)) state.downUntil.set(candidate.id, Date.now() + (error.retryAfterMs ?? DOWN_MS));
      // A fallback must not hide a mistake in the set-up, and a history too long for the chosen model needs shortening.
      const mustBeSeen = candidate === candidates[0] && (error.kind === 'config' || error.kind === 'context_overflow');
      if (mustBeSeen || call.committed?.()) throw error;
      if (attempts.length === recorded) {
        attempts.push({
          provider: error.provider ?? '',
          model: candidate.model ?? '',
          kind: error.kind,
          message: error.message,
        });
      }
      if (!failure || error.kind !== 'config') failure = error;
      from = candidate;
    }
  }
  throw Object.assign(failure as ProviderError, { attempts });
}

/** Runs a call on its model, then on each of the client's fallbacks. Targets that are down go last. */
export async function withFallbacks<T>(call: Call<T>, requested: string | undefined): Promise<T> {
  const { state } = call;
  const { options } = state;
  if (!options.fallbacks?.length) {
    const { target, model } = await resolveModel(state, options, requested);
    return retry(call, target, model);
  }
  let fallbacks = options.fallbacks.map((settings, i) => ({ settings, model: settings.model, id: `${i}` }));
  if (call.sameModel) {
    const name = (await resolveModel(state, options, requested)).model.replace(/.*\//, '');
    fallbacks = fallbacks.filter(
      ({ model }) => model === name || model.endsWith(`:${name}`) || model.endsWith(`/${name}`),
    );
  }
  return tryInTurn(call, [{ settings: options, model: requested, id: `:${requested}` }, ...fallbacks]);
}
