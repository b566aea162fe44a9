import { type Awaitable, type Detour, type Attempt as FailedAttempt, ProviderError } from '@hermes/provider-core';
import { andThen, isSecretName } from '@hermes/provider-core/internal';
import { type Attempt, type AttemptLog, type AttemptPlan, openAttempt, type Rejection } from '../attempt/attempt.js';
import { finishError } from '../attempt/send.js';
import type { Call } from '../call/call.js';
import type { Timeouts } from '../call/options.js';
import type { Wait } from '../call/wait.js';
import { askForKey, fixedKeys, isRenewable } from '../target/credentials.js';
import { callHook } from '../target/hooks.js';
import type { ClientState } from '../target/state.js';
import type { Target } from '../target/target.js';
import { decide, type Next } from './decide.js';
import { type Health, healthOf } from './health.js';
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

/** One call's attempts at one target. */
class Attempts<T> {
  readonly #health: Health;
  #rotation: KeyRotation | undefined;
  /** What the next attempt uses. With no key, it asks for one. */
  #nextKey: string | undefined;
  #rejection: Rejection | undefined;
  #detour: Detour | undefined;
  /** The latest attempt: its plan, and itself if it got as far as being routed. */
  #plan: AttemptPlan | undefined;
  #attempt: Attempt | undefined;
  #retries = 0;
  #renewed = false;

  constructor(
    private readonly execution: Execution<T>,
    private readonly turn: Turn,
  ) {
    this.#health = healthOf(turn);
  }

  async run(): Promise<T> {
    const { state, call } = this.execution;
    const { maxConcurrency } = state.options;
    const { budget, slots } = this.#health;
    const keys = fixedKeys(state, this.turn.endpoint);
    if (keys.length > 1) this.#rotation = await KeyRotation.open(state, this.turn.endpoint, keys);
    this.#nextKey = this.#rotation?.best(true) ?? keys[0];
    budget.refund();
    for (;;) {
      try {
        const result = await (maxConcurrency
          ? slots.run(maxConcurrency, call.lifetime, () => this.#once())
          : this.#once());
        budget.refund(this.#retries);
        return result;
      } catch (error) {
        await this.#recover(error);
      }
    }
  }

  /** Makes one attempt under its timers. */
  #once(): Promise<T> {
    const { state, call } = this.execution;
    this.#attempt = undefined;
    this.#plan = undefined;
    const timeouts = usualTimeouts(state, this.turn);
    timeouts.timeoutMs = call.options.timeoutMs ?? timeouts.timeoutMs;
    timeouts.idleTimeoutMs = call.options.idleTimeoutMs ?? timeouts.idleTimeoutMs;
    return call.lifetime.bound(timeouts, (wait) =>
      andThen(this.#nextKey ?? askForKey(state, this.turn.endpoint, this.#rejection?.key), (key) =>
        this.#open(key, wait),
      ),
    );
  }

  #planWith(key: string | undefined, wait: Wait | undefined): AttemptPlan {
    const { state, call } = this.execution;
    const { endpoint, model, isFallback } = this.turn;
    const log: AttemptLog = { adjustments: [], sent: undefined, reply: undefined };
    return {
      state,
      call,
      endpoint,
      model,
      isFallback,
      key,
      rejection: this.#rejection,
      detour: this.#detour,
      wait,
      log,
    };
  }

  #open(key: string | undefined, wait: Wait): Awaitable<T> {
    // A key or a route that comes after the timeout belongs to an attempt that has already been given up.
    if (wait.over) throw new ProviderError('timeout', 'The attempt ended before its key arrived.');
    const { call, job, failures } = this.execution;
    const { profile } = this.turn.endpoint;
    if (this.#rejection && key === this.#rejection.key && !profile.authorize) throw this.#rejection.error;
    this.#plan = this.#planWith(key, wait);
    return andThen(openAttempt(this.#plan, job), (attempt) => {
      if (wait.over) throw new ProviderError('timeout', 'The attempt ended before it was routed.');
      this.#attempt = attempt;
      call.publish({ type: 'attempt', provider: profile.name, model: attempt.model, attempt: failures.length + 1 });
      return job.run(attempt, failures);
    });
  }

  /** Prepares the next attempt after a failure, or throws if there should be none. */
  async #recover(error: unknown): Promise<void> {
    const { call, job, failures } = this.execution;
    const plan = this.#plan ?? this.#planWith(this.#nextKey, undefined);
    if (call.lifetime.cancelled) throw call.lifetime.reason;
    if (plan.log.detour) {
      this.#detour = plan.log.detour;
      this.#rejection = undefined;
      return;
    }
    if (!(error instanceof ProviderError) || error === this.#rejection?.error) throw error;
    finishError(plan, error);
    const { kind, status, message } = error;
    const { model } = plan;
    const provider = plan.endpoint.profile.name;
    failures.push({ provider, model, kind, status, message });
    error.attempts = failures;
    if (job.mayRepeat?.(error) === false) throw error;
    const { reason, delayMs } = await this.#follow(error, plan);
    call.publish({ type: 'retry', provider, model, attempt: failures.length, kind, status, delayMs, reason });
    if (delayMs) await call.lifetime.sleep(delayMs);
  }

  /** Asks `decide` what comes next, and carries it out. */
  async #follow(error: ProviderError, { key, log: { sent } }: AttemptPlan): Promise<Next> {
    const { state, call, job } = this.execution;
    const { budget } = this.#health;
    const rotation = this.#rotation;
    const keyAtFault = !blamesOwnHeaders(call, this.turn, error) && rotation?.recordFailure(key, error);
    const giveWay = this.#attempt && (await job.giveWay?.(error, this.#attempt));
    const maxRetries = job.maxRetries ?? state.options.maxRetries ?? DEFAULT_RETRIES;
    const decision = decide({
      error,
      hasOtherKey: Boolean(keyAtFault && rotation?.hasBetterThan(error)),
      throttledKey: keyAtFault ? rotation?.throttled() : undefined,
      canRenew: sent !== undefined && !this.#renewed && isRenewable(state, this.turn.endpoint),
      canGiveWay: giveWay !== undefined,
      retries: this.#retries,
      retriesLeft: Math.min(maxRetries - this.#retries, budget.available(performance.now())),
      hasFallback: this.turn.hasFallback,
      jitter: Math.random(),
    });
    if (decision.action === 'give-up') throw decision.error;

    const { action } = decision;
    this.#rejection = action === 'renew' && sent ? { key, error, headers: sent.headers } : undefined;
    this.#renewed ||= action === 'renew';
    if (keyAtFault) this.#nextKey = rotation?.best(action === 'next-key');
    if (action === 'give-way') giveWay?.();
    if (action === 'retry') {
      this.#retries++;
      budget.spend(performance.now());
    }
    return decision;
  }
}

/** Tries one target until it answers, or until `decide` finds nothing more that could help. */
export function tryTarget<T>(execution: Execution<T>, turn: Turn): Promise<T> {
  return new Attempts(execution, turn).run();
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
