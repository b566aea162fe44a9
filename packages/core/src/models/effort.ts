import type { Adjust } from '../adjustment.js';

/** Every reasoning effort, from least to most. */
export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'ultra'] as const;

export type Effort = (typeof EFFORTS)[number];

/** An effort without `enabled` counts as enabled, and the effort `none` as off. */
export interface Reasoning {
  enabled?: boolean;
  effort?: Effort;
  /** Thinking tokens, for a model that thinks by budget. Any other model goes by `effort`. */
  budget?: number;
  /** How much of its reasoning the model shows, on a protocol that has summaries. Default: `auto`. */
  summary?: 'auto' | 'concise' | 'detailed';
}

/** What a request says about reasoning, as one word. */
export type ReasoningSetting = 'unset' | 'off' | 'on' | Exclude<Effort, 'none'>;

export function reasoningSetting(reasoning: Reasoning | undefined): ReasoningSetting {
  if (!reasoning) return 'unset';
  return reasoning.enabled === false || reasoning.effort === 'none' ? 'off' : (reasoning.effort ?? 'on');
}

/** `effort` if it is allowed, else the next one up, else the highest. `allowed` runs from least to most. */
export function clampEffort(effort: Effort, allowed: readonly Effort[], adjust?: Adjust): Effort {
  const rank = EFFORTS.indexOf(effort);
  const nearest = allowed.find((candidate) => EFFORTS.indexOf(candidate) >= rank) ?? allowed.at(-1) ?? effort;
  if (nearest !== effort) adjust?.('reasoning.effort', 'changed', `the nearest effort to ${effort} here is ${nearest}`);
  return nearest;
}

/** The efforts from `least` to `most`. */
export function effortRange(least: Effort, most: Effort): readonly Effort[] {
  return EFFORTS.slice(EFFORTS.indexOf(least), EFFORTS.indexOf(most) + 1);
}

/** The thinking tokens for an effort, on models that take a budget. */
export function thinkingBudget(effort: Effort | 'on'): number {
  const budgets: Partial<Record<Effort | 'on', number>> = {
    minimal: 1024,
    low: 4000,
    on: 8000,
    medium: 8000,
    high: 16000,
  };
  return budgets[effort] ?? 32000;
}

/** The effort that stands for a setting, where only an effort can be sent. */
export function wantedEffort(setting: ReasoningSetting): Effort {
  return setting === 'off' ? 'none' : setting === 'on' || setting === 'unset' ? 'medium' : setting;
}

/** The least effort whose budget holds this many thinking tokens. */
export function effortForBudget(tokens: number): Effort {
  return tokens <= 0
    ? 'none'
    : (effortRange('minimal', 'high').find((effort) => thinkingBudget(effort) >= tokens) ?? 'xhigh');
}
