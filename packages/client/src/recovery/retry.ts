import { type Attempt, type ChatRequest, ProviderError } from '@hermes/provider-core';
import { openSession, type Refusal, type Session } from '../attempt/attempt.js';
import type { Lifetime, Wait } from '../call/lifetime.js';
import type { ClientEvent, RetryReason } from '../call/options.js';
import { redactError, secretsOf } from '../call/secrets.js';
import { findKey, restFor, restKey } from '../target/credentials.js';
import type { Target } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';
import { Concessions } from './concessions.js';

const DEFAULT_RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 8000;
/** A server that asks for a longer wait is left alone, and the error says how long it asked for. */
const LONGEST_WAIT_MS = 60_000;

/** One call, across all its targets and attempts. */
export interface Call<T> {
  state: ClientState;
  lifetime: Lifetime;
  /** What is being asked, for the hooks to read. */
  request?: ChatRequest;
  /** Default: the client's. */
  maxRetries?: number;
  /** Only a fallback that serves the same model may stand in. */
  sameModel?: boolean;
  /** Makes one attempt. */
  run(session: Session, wait: Wait): Promise<T>;
  /** Whether output has reached the caller, after which nothing may be tried again. */
  committed?(): boolean;
  attempts: Attempt[];
}

export function publish({ options }: ClientState, event: ClientEvent): void {
  try {
    Promise.resolve(options.onEvent?.(event)).catch(() => {});
  } catch {
    // An observer must not change the outcome of a call.
  }
}

/** How long to wait before retry number `retries`, or `undefined` to give up on this target. */
function backoff(error: ProviderError, retries: number, hasFallback: boolean): number | undefined {
  if (!error.retryable) return undefined;
  if (error.retryAfterMs !== undefined) return error.retryAfterMs <= LONGEST_WAIT_MS ? error.retryAfterMs : undefined;
  if (error.kind === 'rate_limit' && hasFallback) return undefined;
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** retries, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2));
}

/** Tries one target until it answers or nothing more can help: next key, renewed token, repair, then backoff. */
export async function retry<T>(call: Call<T>, target: Target, model: string, hasFallback = false): Promise<T> {
  const { state, lifetime, attempts } = call;
  const provider = target.profile.name;
  const maxRetries = call.maxRetries ?? state.options.maxRetries ?? DEFAULT_RETRIES;
  const concessions = new Concessions();
  const triedKeys: (string | undefined)[] = [];
  let retries = 0;
  let renewed = false;
  let refusal: Refusal | undefined;
  /** Why an earlier key is only resting, which makes it worth a wait when the others are of no use. */
  let throttled: ProviderError | undefined;

  for (;;) {
    let key: string | undefined;
    let session: Session | undefined;
    try {
      return await lifetime.bound(async (wait) => {
        key = await findKey(state, target, triedKeys, refusal?.key);
        if (refusal && key === refusal.key && !target.profile.authorize) throw refusal.error;
        session = await openSession(state, target, { model, key, concessions, refusal }, call.request);
        if (state.options.onEvent) publish(state, { type: 'attempt', provider, model, attempt: attempts.length + 1 });
        return call.run(session, wait);
      });
    } catch (error) {
      if (lifetime.cancelled) throw lifetime.reason;
      if (!(error instanceof ProviderError) || error === refusal?.error) throw error;
      session?.reply?.explain(error);
      const sent = session?.sent ? secretsOf(session.sent) : [];
      redactError(error, [key, ...triedKeys, ...sent, ...Object.values(target.userHeaders)]);
      error.provider ??= provider;
      const { kind, status, message } = error;
      attempts.push({ provider, model, kind, status, message });
      error.attempts = attempts;
      if (call.committed?.()) throw error;

      let reason: RetryReason = 'key';
      let delayMs: number | undefined = 0;
      refusal = undefined;
      if (restKey(state, target, key, error) && !triedKeys.includes(key)) {
        triedKeys.push(key);
        if (kind === 'rate_limit' && backoff(error, 0, false) !== undefined) throttled = error;
      } else if (kind === 'auth' && session?.sent && !renewed && session.renewable) {
        renewed = true;
        refusal = { key, error, headers: session.sent.headers };
      } else if (concessions.concede(error)) {
        reason = 'repair';
      } else {
        reason = 'backoff';
        delayMs = backoff(error, retries, hasFallback);
        if (throttled && restFor(error)) delayMs ??= backoff(throttled, retries, hasFallback);
        if (retries++ >= maxRetries) throw error;
      }
      if (delayMs === undefined) throw error;
      publish(state, { type: 'retry', provider, model, attempt: attempts.length, kind, status, delayMs, reason });
      if (delayMs) await lifetime.sleep(delayMs);
    }
  }
}
