import type { ModelRule, ModelRules } from '@hermes/provider-core';
import { applicableRules } from '@hermes/provider-core/internal';
import { ruleLayers } from '../target/model-rules.js';
import { type Candidate, planCall } from '../target/plan.js';
import { resolveTarget } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';

type Layer = keyof ReturnType<typeof ruleLayers>;

export interface ModelExplanation {
  provider: string;
  model: string;
  /** What the rules say together. */
  rules: ModelRules;
  /** Each rule that applies, weakest first. */
  applied: { layer: Layer; rule: ModelRule }[];
}

export async function explainModel(state: ClientState, asked: string | undefined): Promise<ModelExplanation> {
  const [first] = planCall(state, { model: asked }) as [Candidate];
  const { endpoint, model } = await resolveTarget(state, first.settings, first.model);
  const { profile } = endpoint;
  const layers = Object.entries(ruleLayers(state.options, profile)) as [Layer, readonly ModelRule[]][];
  const layerOf = new Map(layers.flatMap(([layer, rules]) => rules.map((rule) => [rule, layer] as const)));
  const rules = applicableRules(
    layers.flatMap(([, some]) => some),
    profile.name,
    model,
  );
  const applied = rules.map((rule) => ({ layer: layerOf.get(rule) as Layer, rule }));
  return { provider: profile.name, model, rules: endpoint.rulesOf(model), applied };
}
