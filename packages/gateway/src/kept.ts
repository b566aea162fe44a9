import type { Awaitable } from '@hermes/provider-core';

/** Keeps what `load` gives for a minute, unless it fails. */
export function keptForAMinute<T>(load: () => Awaitable<T>): () => Promise<T> {
  let kept: { until: number; value: Promise<T> } | undefined;
  return () => {
    if (kept && kept.until > Date.now()) return kept.value;
    kept = { until: Date.now() + 60_000, value: Promise.resolve().then(load) };
    kept.value.catch(() => {
      kept = undefined;
    });
    return kept.value;
  };
}
