import type { ModelRule } from '@hermes/provider-core';
import type { ModelIds } from './ids.js';
import type { BundledProviderOptions } from './provider-options.js';
import { CLAUDE } from './rules/claude.js';
import { GEMINI } from './rules/gemini.js';
import { GPT } from './rules/gpt.js';
import { OTHERS } from './rules/others.js';

export type { BundledProviderOptions, ModelIds };

declare module '@hermes/provider-core' {
  interface KnownModels extends ModelIds {}
  interface KnownProviderOptions extends BundledProviderOptions {}
}

/**
 * What is true of each model on any host. Every rule that matches applies, and later ones win. A family's first rule
 * describes its newest models and the rest describe older ones, so an unknown version behaves like the newest known.
 */
export const MODEL_RULES: readonly ModelRule[] = [...CLAUDE, ...GPT, ...GEMINI, ...OTHERS];
