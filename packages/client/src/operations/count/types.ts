import type { Adjustment } from '@hermes/provider-core';

/** The size of a request as it would be sent. */
export interface TokenCount {
  inputTokens: number;
  /** `provider`: the target counted it. `estimate`: the target cannot, so the number is a guess. */
  source: 'provider' | 'estimate';
  provider: string;
  model: string;
  adjustments: Adjustment[];
}
