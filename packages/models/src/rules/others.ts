import type { ModelRule } from '@hermes/provider-core';
import { LOW_HIGH_MAX, LOW_TO_HIGH, LOW_TO_MAX, LOW_TO_XHIGH } from '../efforts.js';

export const OTHERS: readonly ModelRule[] = [
  // Grok before 4.3 answers 400 to any effort, and none of them gives a summary on request.
  { match: /grok-/, family: 'grok', efforts: [], refusesSummary: true },
  { match: /grok-(4\.([3-9]|20-multi)|[5-9]|latest)/, thinking: 'effort', efforts: LOW_TO_XHIGH },
  { match: /grok-4\.3\b/, efforts: ['none', ...LOW_TO_XHIGH] },
  { match: /grok-4\.5\b/, efforts: LOW_TO_HIGH },
  { match: /grok-3-mini/, thinking: 'effort', efforts: ['low', 'high'] },

  { match: /moonshot|(^|\/)kimi|(^|\/)k3($|[.-])/, family: 'kimi', thinking: 'adaptive' },
  { match: /(^|[/.])(kimi-(k2[.p-][5-9](?!\d)|k[3-9]|for-coding)|k3($|[.-]))/, sampling: 'no-temperature' },
  { match: /(^|[/.])(kimi-(k[3-9]|for-coding$)|k3($|[.-]))/, efforts: LOW_HIGH_MAX },
  { match: /kimi-(k2[.p]7-code|k2-thinking|for-coding-highspeed)|deepseek.r1/, alwaysThinks: true },

  // The efforts of DeepSeek V4 differ on almost every host.
  { match: /deepseek/, family: 'deepseek', echoesReasoning: true },
  { match: /deepseek-(v[4-9]|flash|pro|reasoner)/, thinksByDefault: true },
  { match: /deepseek\.r1/, refusesTools: true },
  { match: /(^|[^a-z])mimo(?![a-z])/, family: 'mimo', echoesReasoning: true, stringToolContent: true },
  { match: /minimax/, family: 'minimax' },
  { match: /minimax-m(3[.p][1-9]|[4-9])/, thinking: 'adaptive', efforts: LOW_TO_MAX },

  { match: /glm-5[.-]2\b/, efforts: ['none', 'high', 'max'] },
  { match: /glm-(5[.p-][3-9]\b|[6-9]|(\w+-)?latest)/, efforts: LOW_HIGH_MAX },
  { match: /mistral-(small|medium)(?!-2[345]|-3\.[12])|magistral-\w+-latest|leanstral/, efforts: ['none', 'high'] },
  { match: /mistral-large-[4-9]\b/, efforts: LOW_TO_HIGH },
  { match: /mistral-[5-9]-/, efforts: LOW_HIGH_MAX },
  { match: /muse-(spark|glimmer)/, efforts: LOW_TO_XHIGH },

  {
    match: /deepseek[.-](chat|reasoner|r1|v3)|gpt-oss|gpt-3\.5|(^|\/)o[13]-mini|mimo-v2(-flash|(\.5)?-pro)|qwen3-coder/,
    textOnly: true,
  },
];
