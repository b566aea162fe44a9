import type { ModelRule, ModelRules, ProviderProfile } from '@hermes/provider-core';
import { applicableRules, memo, mergeRules } from '@hermes/provider-core/internal';
import { MODEL_RULES } from '@hermes/provider-models';
import type { ClientOptions } from '../call/options.js';

/** Every rule that may apply at a provider, by where it came from. Later layers win. */
export function ruleLayers(
  { registry, modelRules }: ClientOptions,
  profile: ProviderProfile,
): Record<'package' | 'profile' | 'config' | 'client', readonly ModelRule[]> {
  return {
    package: MODEL_RULES,
    profile: profile.modelRules ?? [],
    config: registry?.modelRules ?? [],
    client: modelRules ?? [],
  };
}

/** Makes the function that gives a model's rules at one provider. It remembers the latest models. */
export function ruleLookup(options: ClientOptions, profile: ProviderProfile): (model: string) => ModelRules {
  const rules = Object.values(ruleLayers(options, profile)).flat();
  return memo((model) => mergeRules(applicableRules(rules, profile.name, model)));
}
