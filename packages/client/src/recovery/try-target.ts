import { type Detour, type Attempt as FailedAttempt, ProviderError } from '@hermes/provider-core';
import { isSecretName } from '@hermes/provider-core/internal';
import { type Attempt, type AttemptLog, openAttempt, type Rejection } from '../attempt/attempt.js';
import { finishError } from '../attempt/send.js';
import type { Call } from '../call/call.js';
import type { Timeouts } from '../call/options.js';
import { askForKey, fixedKeys, isRenewable } from '../target/credentials.js';
import { callHook } from '../target/hooks.js';
import type { ClientState } from '../target/state.js';
import type { Target } from '../target/target.js';
import { decide } from './decide.js';
import { healthOf } from './health.js';
import type { Job } from './job.js';
import { KeyRotation } from './keys.js';

const DEFAULT_RETRIES = 2;

/** A job on its way through the executor. */
export interface Execution<T> {
  readonly state: ClientState;
  readonly call: Call;
  readonly job: Job<T>;
  /** Every failed attempt so far, at any target. */
  readonly failures: FailedAttempt[];
}

/** A target's place in a call. */
export interface Turn extends Target {
  readonly isFallback: boolean;
  /** Whether another target is waiting behind it. */
  readonly hasFallback: boolean;
}

/** A target's timeouts when the call sets none: the endpoint's own, else the client's, else the profile's. */
export function usualTimeouts({ options }: ClientState, { endpoint: { settings, profile }, model }: Target): Timeouts {
  return {
    timeoutMs:
      settings.timeoutMs ??
      options.timeoutMs ??
      (profile.getTimeoutMs && callHook(profile, 'getTimeoutMs', () => profile.getTimeoutMs?.(model))),
    idleTimeoutMs: settings.idleTimeoutMs ?? options.idleTimeoutMs,
  };
}

/** The outcome of an attempt that failed. `attempt` is missing if it failed before it was routed. */
interface Failure {
  error: ProviderError;
  key: string | undefined;
  attempt: Attempt | undefined;
}

/** Makes one attempt under its timers. A failure that recovery can reason about is returned, masked, and not thrown. */
async function attemptOnce<T>(
  execution: Execution<T>,
  turn: Turn,
  givenKey: string | undefined,
  rejection: Rejection | undefined,
  detour: Detour | undefined,
): Promise<{ result: T } | Failure> {
  const { state, call, job, failures } = execution;
  const { endpoint, model, isFallback } = turn;
  const { profile } = endpoint;
  const log: AttemptLog = { adjustments: [], sent: undefined, reply: undefined };
  let key = givenKey;
  let attempt: Attempt | undefined;
  try {
    const timeouts = usualTimeouts(state, turn);
    timeouts.timeoutMs = call.options.timeoutMs ?? timeouts.timeoutMs;
    timeouts.idleTimeoutMs = call.options.idleTimeoutMs ?? timeouts.idleTimeoutMs;
    const result = await call.lifetime.bound(timeouts, async (wait) => {
      key ??= await askForKey(state, endpoint, rejection?.key);
      if (rejection && key === rejection.key && !profile.authorize) throw rejection.error;
      attempt = await openAttempt({ state, call, endpoint, model, isFallback, key, rejection, detour, wait, log }, job);
      call.publish({ type: 'attempt', provider: profile.name, model, attempt: failures.length + 1 });
      return job.run(attempt, failures);
    });
    return { result };
  } catch (error) {
    if (call.lifetime.cancelled) throw call.lifetime.reason;
    if (log.detour) return attemptOnce(execution, turn, key, undefined, log.detour);
    if (!(error instanceof ProviderError) || error === rejection?.error) throw error;
    finishError({ state, call, endpoint, model, isFallback, key, rejection, log }, error);
    return { error, key, attempt };
  }
}

/** Tries one target until it answers, or until `decide` finds nothing more that could help. */
export async function tryTarget<T>(execution: Execution<T>, turn: Turn): Promise<T> {
  const { state, call, job, failures } = execution;
  const { endpoint, model, hasFallback } = turn;
  const { maxConcurrency, maxRetries: usualRetries = DEFAULT_RETRIES } = state.options;
  const provider = endpoint.profile.name;
  const { budget, slots } = healthOf(turn);
  const keys = fixedKeys(state, endpoint);
  const rotation = keys.length > 1 ? await KeyRotation.open(state, endpoint, keys) : undefined;
  let nextKey = rotation?.best(true) ?? keys[0];
  let retries = 0;
  let renewed = false;
  let rejection: Rejection | undefined;
  let detour: Detour | undefined;
  const once = (): Promise<{ result: T } | Failure> => attemptOnce(execution, turn, nextKey, rejection, detour);
  budget.refund();

  for (;;) {
    const outcome = await (maxConcurrency ? slots.run(maxConcurrency, call.lifetime, once) : once());
    if ('result' in outcome) {
      budget.refund(retries);
      return outcome.result;
    }
    const { error, key, attempt } = outcome;
    const { kind, status, message } = error;
    const sent = attempt?.log.sent;
    detour ??= attempt?.detour;
    failures.push({ provider, model, kind, status, message });
    error.attempts = failures;
    if (job.mayRepeat?.(error) === false) throw error;

    const keyAtFault = !blamesOwnHeaders(call, turn, error) && rotation?.recordFailure(key, error);
    const giveWay = attempt && (await job.giveWay?.(error, attempt));
    const decision = decide({
      error,
      hasOtherKey: Boolean(keyAtFault && rotation?.hasBetterThan(error)),
      throttledKey: keyAtFault ? rotation?.throttled() : undefined,
      canRenew: sent !== undefined && !renewed && isRenewable(state, endpoint),
      canGiveWay: giveWay !== undefined,
      retries,
      retriesLeft: Math.min((job.maxRetries ?? usualRetries) - retries, budget.available(performance.now())),
      hasFallback,
      jitter: Math.random(),
    });
    if (decision.action === 'give-up') throw decision.error;

    const { action, reason, delayMs } = decision;
    rejection = action === 'renew' && sent ? { key, error, headers: sent.headers } : undefined;
    renewed ||= action === 'renew';
    if (keyAtFault) nextKey = rotation?.best(action === 'next-key');
    if (action === 'give-way') giveWay?.();
    if (action === 'retry') {
      retries++;
      budget.spend(performance.now());
    }
    call.publish({ type: 'retry', provider, model, attempt: failures.length, kind, status, delayMs, reason });
    if (delayMs) await call.lifetime.sleep(delayMs);
  }
}

/** Whether a refusal may be due to this call's own headers, and so says nothing about the key or the target. */
export function blamesOwnHeaders(
  { options }: Call,
  { isFallback }: { isFallback: boolean },
  { kind }: ProviderError,
): boolean {
  if (isFallback || !['auth', 'permission', 'billing'].includes(kind)) return false;
  return Object.keys(options.headers ?? {}).some((name) => isSecretName(name) || /organization|project/.test(name));
}
