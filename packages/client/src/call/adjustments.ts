import type { Adjust, Adjustment } from '@hermes/provider-core';

/** A function that adds to `adjustments` under one name. */
export function adjuster(adjustments: Adjustment[], by: string): Adjust {
  return (path, action, reason) => void adjustments.push({ path, action, reason, by });
}
