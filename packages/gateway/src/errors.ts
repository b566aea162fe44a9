import { type Attempt, ProviderError } from '@hermes/provider-core';
import { type Failure, failureOf } from '@hermes/provider-dialects';
import type { Target } from './targets.js';

/**
 * When every target has failed, the error to report is that of the model that the caller named. A fallback's 404 or
 * 400 would tell them to mend a request that is not at fault.
 */
export function firstTargetsError(error: ProviderError, targets: readonly Target[]): ProviderError {
  const { attempts = [] } = error;
  const isNamed = ({ provider, model }: Attempt): boolean =>
    targets.some((target) => !target.fallback && target.profile.name === provider && target.model === model);
  const first = attempts.find(isNamed) ?? attempts[0];
  const own = attempts.findLast(({ provider, model }) => provider === first?.provider && model === first.model);
  if (!own || own.message === error.message) return error;
  return new ProviderError(own.kind, own.message, { provider: own.provider, status: own.status, attempts });
}

/** What the caller is told about anything thrown. An unexpected error may hold a secret, so only the console gets it. */
export function reported(thrown: unknown, hasAliases: boolean): Failure {
  const failure = failureOf(thrown);
  if (failure.unexpected) console.error(thrown);
  // The client's advice is to name a provider, which the callers of a gateway with aliases do not do.
  if (hasAliases && failure.kind === 'model_not_found' && (thrown as ProviderError).kind === 'config')
    failure.message = 'The gateway has no model of that name. Ask for one from /v1/models.';
  return failure;
}
