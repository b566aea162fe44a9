import type { ModelRule } from '@hermes/provider-core';
import { LOW_TO_HIGH, LOW_TO_MAX, LOW_TO_XHIGH, MINIMAL_TO_HIGH } from '../efforts.js';

export const GPT: readonly ModelRule[] = [
  {
    match: /(^|[/.:])(gpt-(?!oss|j|neo|sw|2\b)|o[134]\b|chatgpt|chat-latest|codex)/,
    family: 'gpt',
    toolCallIds: { pattern: '^.{1,40}$' },
  },
  { match: /(^|[/.:])(chat)?gpt-([34]|audio)/, thinking: 'never' },
  { match: /(^|[/.:])gpt-4(o|\.1)/, maxTokensField: 'max_completion_tokens' },
  { match: /gpt-4o.*search/, sampling: 'none' },
  {
    match: /(^|[/.:])(gpt-([5-9]|[12]\d|daybreak|(astra|sol|terra|luna|mini)-latest)|o[134]\b|codex)/,
    thinking: 'effort',
    thinksByDefault: true,
    efforts: LOW_TO_MAX,
    sampling: 'unless-thinking',
    maxTokensField: 'max_completion_tokens',
    refusesStop: true,
  },
  { match: /gpt-([5-9]|[12]\d)|codex/, developerRole: true },
  { match: /gpt-(5\.[4-9]|[6-9]|[12]\d)/, chatToolsRefuseReasoning: true },
  { match: /gpt-(5\.6(?!-cyber)|6-sol|.*(luna|terra)|daybreak)/, efforts: ['none', ...LOW_TO_MAX] },
  { match: /gpt-5\.[2-5]\b/, efforts: ['none', ...LOW_TO_XHIGH] },
  { match: /gpt-5\.1\b/, efforts: ['none', ...LOW_TO_HIGH] },
  { match: /gpt-5\.[124]\b(?!-(codex|pro|chat))/, thinksByDefault: false },
  { match: /gpt-5(?![.\d])/, efforts: MINIMAL_TO_HIGH },
  { match: /gpt-5\.\d-chat/, efforts: ['medium'] },
  { match: /gpt-5-chat/, thinking: 'never', efforts: undefined, sampling: 'any', refusesStop: false },
  { match: /gpt-5\.[2-5]-pro/, efforts: ['medium', 'high', 'xhigh'] },
  { match: /gpt-5-pro/, efforts: ['high'] },
  { match: /gpt-5\.1-codex-max/, efforts: ['none', ...LOW_TO_XHIGH] },
  { match: /gpt-5\.2-codex|codex-spark/, efforts: LOW_TO_XHIGH },
  { match: /(^|[/.:])(o[134]\b|codex|gpt-5-codex)|gpt-oss/, efforts: LOW_TO_HIGH },
];
