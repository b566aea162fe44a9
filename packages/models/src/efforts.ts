// The lists of efforts that many models share. A list without `none` means that the model cannot stop reasoning.
import type { Effort } from '@hermes/provider-core';

export const LOW_TO_HIGH: readonly Effort[] = ['low', 'medium', 'high'];
export const MINIMAL_TO_HIGH: readonly Effort[] = ['minimal', 'low', 'medium', 'high'];
export const LOW_TO_XHIGH: readonly Effort[] = ['low', 'medium', 'high', 'xhigh'];
export const LOW_TO_MAX: readonly Effort[] = ['low', 'medium', 'high', 'xhigh', 'max'];
export const LOW_HIGH_MAX: readonly Effort[] = ['low', 'high', 'max'];
