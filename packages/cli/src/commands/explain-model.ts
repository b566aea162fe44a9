import { createClient, type ModelExplanation } from '@hermes/provider-client';
import type { ModelRule } from '@hermes/provider-core';
import type { Setup } from '../setup.js';
import { stdout } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

/** One fact about a model, and the rule that has the last word on it. */
interface Fact {
  value: unknown;
  layer: string;
  source: string;
  match: string;
}

const LONGEST_PATTERN = 60;

function factsOf({ provider, rules, applied }: ModelExplanation): [string, Fact][] {
  const sources = {
    package: '@hermes/provider-models',
    profile: `the profile of ${provider}`,
    config: 'model_rules in config.yaml',
    client: "the client's modelRules",
  };
  return Object.entries(rules).flatMap(([name, value]): [string, Fact][] => {
    const from = applied.findLast(({ rule }) => name in rule && (name !== 'like' || rule.like === value));
    if (!from || value === undefined) return [];
    return [[name, { value, layer: from.layer, source: sources[from.layer], match: patternOf(from.rule) }]];
  });
}

const patternOf = ({ match }: ModelRule): string => (typeof match === 'string' ? match : match.source);

/** Shows the rules that apply to a model, and where each came from. */
export async function explainModel(setup: Setup, asked: string, json: boolean | undefined): Promise<void> {
  const explanation = await createClient(setup).explainModel(asked);
  const { provider, model, rules } = explanation;
  const facts = factsOf(explanation);
  if (json) return stdout.json({ provider, model, rules, sources: Object.fromEntries(facts) });

  stdout.line(['bold', `${provider}:${model}`]);
  if (!facts.length) {
    stdout.line('No rule matches, so requests go out as you write them.');
    return stdout.line('To say which model it is like, add an item with match and like to model_rules in config.yaml.');
  }
  for (const source of new Set(facts.map(([, fact]) => fact.source))) {
    stdout.line('\n', ['bold', `From ${source}`]);
    for (const [name, { value, match }] of facts.filter(([, fact]) => fact.source === source)) {
      const pattern = match.length > LONGEST_PATTERN ? `${match.slice(0, LONGEST_PATTERN)}…` : match;
      stdout.line(`${name}: ${typeof value === 'string' ? value : printableJson(value)}`, ['dim', `  /${pattern}/`]);
    }
  }
}
