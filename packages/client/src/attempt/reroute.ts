import { type Awaitable, type Detour, type HttpRequest, ProviderError, type ReplyHead } from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { andThen } from '@hermes/provider-core/internal';
import { runHook } from '../target/hooks.js';
import type { BodyReader } from '../transport/types.js';
import type { Attempt } from './attempt.js';

const HEAD_BYTES = 512;
const utf8 = new TextDecoder();

/** Ends the attempt if the hook gave a detour. The executor finds that in the log, and opens the attempt again. */
function follow({ profile, context, log }: Attempt, detour: Detour | undefined): void {
  if (!detour) return;
  if (!sameOrigin(detour.baseUrl, context.baseUrl))
    throw new ProviderError('config', `The reroute hook of ${profile.name} must stay on the same server.`);
  log.detour = detour;
  throw new Error(`The request is being sent another way: ${detour.reason}.`);
}

/** Asks the profile's `reroute` hook about a request or its reply. It throws, or rejects, to take a detour. */
export function askForDetour(attempt: Attempt, request: HttpRequest, reply?: ReplyHead): Awaitable<void> {
  const { profile, context } = attempt;
  const answer = runHook(profile, 'reroute', () => profile.reroute?.(request, reply, context));
  return andThen(answer, (detour) => follow(attempt, detour));
}

/** Shows `ask` the start of a body. `reader` gets no byte until `ask` has settled, and none at all if it fails. */
export function afterHead<T>(reader: BodyReader<T>, ask: (head: string) => Awaitable<void>): BodyReader<Awaitable<T>> {
  let asked = false;
  let waiting: Promise<void> | undefined;
  let failure: unknown;
  let held: Uint8Array[] | undefined;

  function start(chunk?: Uint8Array): void {
    asked = true;
    const answer = ask(utf8.decode(chunk?.subarray(0, HEAD_BYTES)));
    if (!answer) return;
    held = [];
    waiting = answer
      .catch((error: unknown) => {
        failure = error;
      })
      .then(() => {
        waiting = undefined;
      });
  }

  /** Hands over what was held back, and returns whether the reader needs no more. */
  function release(): boolean {
    if (failure) throw failure;
    const chunks = held ?? [];
    held = undefined;
    return chunks.some((chunk) => reader.write(chunk));
  }

  function finish(): T {
    release();
    return reader.end();
  }

  return {
    write(chunk) {
      if (!asked) start(chunk);
      if (!held) return reader.write(chunk);
      held.push(chunk.slice());
      return !waiting && release();
    },
    end() {
      if (!asked) start();
      return waiting ? waiting.then(finish) : finish();
    },
    sufficient: () => reader.sufficient?.() ?? false,
  };
}
