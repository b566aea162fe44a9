import type { SharedV3Warning } from '@ai-sdk/provider';
import type { Adjustment } from '@hermes/provider-core';

/** What a request lost or had changed. The SDK logs each warning, so one stands for a change to many messages. */
export function adjustmentWarnings(adjustments: readonly Adjustment[]): SharedV3Warning[] {
  const warnings = new Map<string, SharedV3Warning>();
  for (const { path, action, reason, by } of adjustments) {
    if (action === 'added') continue;
    const feature = path.replace(/\[\d+\]/g, '[]');
    const details = `${by} ${action} it: ${reason}.`;
    warnings.set(feature + details, { type: action === 'dropped' ? 'unsupported' : 'compatibility', feature, details });
  }
  return [...warnings.values()];
}
