import type { ErrorKind } from '@hermes/provider-core';
import { observe } from '../call/middleware.js';
import type { Cooldown } from '../call/store.js';
import type { ClientState } from '../target/state.js';

/** How long a call waits for a shared store before it goes on with what this client knows. */
const STORE_TIMEOUT_MS = 250;

/** The id under which a cooldown is kept. It is a hash because `parts` may hold keys. */
export async function cooldownId(...parts: unknown[]): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(parts)));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function readShared({ options: { store } }: ClientState, ids: string[]): Promise<readonly (Cooldown | undefined)[]> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, STORE_TIMEOUT_MS, []);
    (async () => (await store?.getCooldowns(ids)) ?? [])()
      .then(resolve, () => resolve([]))
      .finally(() => clearTimeout(timer));
  });
}

/** The cooldown that is running for each id, whether this client or another began it. */
export async function readCooldowns(state: ClientState, ids: string[]): Promise<(Cooldown | undefined)[]> {
  const shared = state.options.store && (await readShared(state, ids));
  const now = Date.now();
  return ids.map((id, i) => [shared?.[i], state.cooldowns.get(id)].find((one) => one && one.until > now));
}

export function startCooldown(state: ClientState, id: string, kind: ErrorKind, ms: number): void {
  if (ms <= 0) return;
  const cooldown = { until: Date.now() + ms, kind };
  state.cooldowns.set(id, cooldown);
  observe(() => state.options.store?.setCooldown(id, cooldown));
}

export function endCooldown(state: ClientState, id: string): void {
  state.cooldowns.delete(id);
  observe(() => state.options.store?.setCooldown(id, undefined));
}
