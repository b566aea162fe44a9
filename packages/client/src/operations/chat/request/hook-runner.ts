import type { Adjust, Awaitable, HookContext, JsonObject, Reasoning } from '@hermes/provider-core';
import { reasoningSetting } from '@hermes/provider-core/hooks';
import { andThen } from '@hermes/provider-core/internal';
import type { ProtocolRequest } from '@hermes/provider-core/protocol';
import { runHook } from '../../../target/hooks.js';
import type { Draft } from '../draft.js';

/** The settings that have no place of their own on the wire, so that a rule, a hook or the protocol must take them. */
type Setting = 'reasoning' | 'sessionId';

/** Makes the paths that a hook reports point into the caller's history. */
function tracing(adjust: Adjust, origins: readonly number[] | undefined): Adjust {
  if (!origins) return adjust;
  const trace = (index: string): string => `${origins[Number(index)] ?? index}`;
  return (path, action, reason) => adjust(path.replace(/(?<=^messages\[)\d+/, trace), action, reason);
}

/** A copy of `object` that tells `onRead` of each of `names` that is read from it. */
function watch<T extends object, Name extends string>(
  object: T,
  names: readonly Name[],
  onRead: (name: Name) => unknown,
): T {
  const copy = { ...object };
  for (const name of names) {
    const value = (object as JsonObject)[name];
    const get = (): unknown => {
      onRead(name);
      return value;
    };
    Object.defineProperty(copy, name, { enumerable: true, get });
  }
  return copy;
}

/**
 * Runs a profile's hooks for one request, and learns who takes `reasoning` and `session_id`. A hook takes a setting by
 * reading it and then producing something. What nobody takes is listed as dropped.
 */
export class HookRunner {
  readonly reasoning: Reasoning | undefined;
  /** A protocol also gets the budget. It gets "off" as it was asked for, so that it asks for no summary either. */
  readonly protocolReasoning: Reasoning | undefined;
  readonly #context: HookContext;
  #untaken: Setting[] = [];
  /** The keys of `reasoning` that only some vendors know, and those of them that have been read. */
  #extraKeys: readonly string[] = [];
  readonly #keysRead: string[] = [];

  constructor(
    private readonly draft: Draft,
    fitted: Reasoning | undefined,
  ) {
    const { context } = draft.attempt;
    this.reasoning = fitted && this.#watched(fitted);
    const asked = context.requestedReasoning;
    if (fitted && reasoningSetting(asked) === 'off') this.protocolReasoning = asked;
    else this.protocolReasoning = fitted?.budget ? fitted : this.reasoning;
    this.#context =
      context.reasoning || fitted || draft.origins
        ? { ...context, reasoning: this.reasoning, adjust: tracing(context.adjust, draft.origins) }
        : context;
    if (fitted) this.#untaken.push('reasoning');
    if (context.sessionId) this.#untaken.push('sessionId');
  }

  /** The setting as hooks get it. */
  #watched({ budget: _, ...reasoning }: Reasoning): Reasoning {
    this.#extraKeys = Object.keys(reasoning).filter((key) => key !== 'enabled' && key !== 'effort');
    return this.#extraKeys.length ? watch(reasoning, this.#extraKeys, (key) => this.#keysRead.push(key)) : reasoning;
  }

  /** Notes that a step has sent a setting, or has itself said why not. */
  take(setting: Setting): void {
    this.#untaken = this.#untaken.filter((other) => other !== setting);
  }

  /** The request for a protocol, which takes each setting that it reads. */
  offer(request: ProtocolRequest): ProtocolRequest {
    if (!this.#untaken.length) return request;
    const offered = this.#untaken.filter((setting) => request[setting] !== undefined);
    return offered.length ? watch(request, offered, (setting) => this.take(setting)) : request;
  }

  /** Runs one hook. `produced` says whether what it returned adds anything to the request. */
  run<T>(name: string, hook: (context: HookContext) => Awaitable<T>, produced: (result: T) => boolean): Awaitable<T> {
    const { profile } = this.draft;
    if (!this.#untaken.length) return runHook(profile, name, () => hook(this.#context));
    const read: Setting[] = [];
    const context = watch(this.#context, this.#untaken, (setting) => read.push(setting));
    return andThen(
      runHook(profile, name, () => hook(context)),
      (result) => {
        if (read.length && produced(result)) for (const setting of read) this.take(setting);
        return result;
      },
    );
  }

  listUntaken(): void {
    if (!this.#untaken.length && !this.#extraKeys.length) return;
    const { profile, attempt } = this.draft;
    const adjust = this.draft.adjuster(profile.name);
    if (this.#untaken.includes('sessionId')) adjust('session_id', 'dropped', 'the profile has no field for it');
    if (attempt.log.adjustments.some(({ path, action }) => path === 'reasoning' && action === 'dropped')) return;
    if (this.#untaken.includes('reasoning'))
      adjust('reasoning', 'dropped', 'the profile has no reasoning field for this model and setting');
    else
      for (const key of this.#extraKeys)
        if (!this.#keysRead.includes(key)) adjust(`reasoning.${key}`, 'dropped', 'the profile has no field for it');
  }
}
