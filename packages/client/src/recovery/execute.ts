import { ProviderError } from '@hermes/provider-core';
import { CacheByOwner } from '@hermes/provider-core/hooks';
import type { Call } from '../call/call.js';
import { DEFAULT_TIMEOUT_MS } from '../call/wait.js';
import { fixedKeys } from '../target/credentials.js';
import { type Candidate, planCall, rememberAnswer, standsIn } from '../target/plan.js';
import { resolveTarget } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';
import type { Endpoint, Target } from '../target/target.js';
import { cooldownId, endCooldown, readCooldowns, startCooldown } from './cooldowns.js';
import type { Job } from './job.js';
import { blamesOwnHeaders, type Execution, tryTarget, usualTimeouts } from './try-target.js';

/** How long a target that is down goes last. A server may name another time, up to the longest. */
const COOLDOWN_MS = { usual: 60_000, longest: 120_000 };

/** A candidate with its target, or with the reason why it has none. */
type Choice = Candidate &
  ({ target: Target; id: string; fault?: undefined } | { target?: undefined; id: ''; fault: unknown });

/** Two entries for one model are different targets if their credentials are, as two accounts are. */
function idOf(state: ClientState, { endpoint, model }: Target): Promise<string> {
  const { profile, settings, userUrl } = endpoint;
  const keys = typeof settings.apiKey === 'function' ? String(settings.apiKey) : fixedKeys(state, endpoint);
  return cooldownId('target', profile.name, userUrl, model, keys, settings.headers);
}

const cooldownIds = new CacheByOwner<Endpoint, Promise<string>>();

async function choose(state: ClientState, candidate: Candidate): Promise<Choice> {
  try {
    const target = await resolveTarget(state, candidate.settings, candidate.model);
    const known = cooldownIds.of(target.endpoint);
    return { ...candidate, target, id: await known.ensure(target.model, () => idOf(state, target)) };
  } catch (fault) {
    return { ...candidate, id: '', fault };
  }
}

/** A model's id without its maker's prefix, which hosts spell differently. */
export const baseName = (model: string): string => model.replace(/.*\//, '');

/** The candidates that may serve this job, in order. */
async function choicesFor({ state, job }: Execution<unknown>, plan: Candidate[]): Promise<Choice[]> {
  const [first, ...rest] = (await Promise.all(plan.map((one) => choose(state, one)))) as [Choice, ...Choice[]];
  if (!first.target) throw first.fault;
  const choices: Choice[] = [first];
  for (const choice of rest) {
    const otherModel =
      job.sameModel && choice.isFallback && baseName(choice.target?.model ?? '') !== baseName(first.target.model);
    if (!otherModel && (await standsIn(state, choice, job.model, first.target))) choices.push(choice);
  }
  return choices;
}

/** Whether the failure says something about the target, and not just about this request. */
function isOutage(
  { state, call }: Execution<unknown>,
  choice: Choice & { target: Target },
  error: ProviderError,
): boolean {
  if (error.kind === 'timeout' && !error.code && (error.status ?? 0) < 300) {
    // A caller who is in more of a hurry than the others has found nothing wrong with the target.
    const { timeoutMs = DEFAULT_TIMEOUT_MS, idleTimeoutMs = timeoutMs } = usualTimeouts(state, choice.target);
    return (
      (call.options.timeoutMs ?? Infinity) >= timeoutMs && (call.options.idleTimeoutMs ?? Infinity) >= idleTimeoutMs
    );
  }
  if (blamesOwnHeaders(call, choice, error)) return false;
  return error.retryable || error.kind === 'auth' || error.kind === 'billing';
}

/** Tries each choice in turn. Those in a cooldown go last. */
async function tryInTurn<T>(execution: Execution<T>, plan: Candidate[]): Promise<T> {
  const { state, call, job, failures } = execution;
  const choices = await choicesFor(execution, plan);
  const cooldowns = await readCooldowns(
    state,
    choices.map(({ id }) => id || 'none'),
  );
  const cooling = choices.filter((_, i) => cooldowns[i]);
  const queue = [...choices.filter((choice) => !cooling.includes(choice)), ...cooling];
  let from = choices[0];
  let failure: ProviderError | undefined;
  let named: ProviderError | undefined;

  for (const choice of queue) {
    if (choice.target && job.takesModel?.(choice.target.model) === false) continue;
    const recorded = failures.length;
    try {
      if (!choice.target) throw choice.fault;
      const { target, isFallback } = choice;
      if (choice !== from) {
        const to = { provider: target.endpoint.profile.name, model: target.model };
        call.publish({ type: 'fallback', ...to, from: from?.model ?? '', kind: failures.at(-1)?.kind });
      }
      const result = await tryTarget(execution, { ...target, isFallback, hasFallback: choice !== queue.at(-1) });
      if (cooling.includes(choice)) endCooldown(state, choice.id);
      rememberAnswer(state, job, choice);
      return result;
    } catch (error) {
      if (!(error instanceof ProviderError) || call.lifetime.cancelled) throw error;
      if (choice.target && isOutage(execution, choice, error))
        startCooldown(
          state,
          choice.id,
          error.kind,
          Math.min(error.retryAfterMs ?? COOLDOWN_MS.usual, COOLDOWN_MS.longest),
        );
      // A fallback must not hide a mistake in the set-up, and a history too long for the chosen model needs shortening.
      const mustBeSeen = !choice.isFallback && (error.kind === 'config' || error.kind === 'context_overflow');
      if (mustBeSeen || job.mayRepeat?.(error) === false) throw error;
      if (failures.length === recorded)
        failures.push({
          provider: error.provider ?? '',
          model: choice.model,
          kind: error.kind,
          message: error.message,
        });
      // A fallback that was skipped before anything was sent must not hide why the call failed.
      const skipped = error.kind === 'config' || (error.kind === 'bad_request' && error.status === undefined);
      if (!failure || !skipped) failure = error;
      if (choice.isFirst) named = error;
      from = choice;
    }
  }
  if (named && named !== failure)
    Object.defineProperty(failure, 'cause', { value: named, configurable: true, writable: true });
  throw Object.assign(failure as ProviderError, { attempts: failures });
}

/** Runs a job to its result, with every kind of recovery. Every operation that sends a request goes through here. */
export async function execute<T>(state: ClientState, call: Call, job: Job<T>): Promise<T> {
  const plan = planCall(state, { model: job.model, sessionId: job.sessionId, fallbacks: call.options.fallbacks });
  const execution = { state, call, job, failures: [] };
  if (plan.length > 1) return tryInTurn(execution, plan);
  const [{ settings, model }] = plan as [Candidate];
  const { endpoint, model: id } = await resolveTarget(state, settings, model);
  return await tryTarget(execution, { endpoint, model: id, isFallback: false, hasFallback: false });
}
