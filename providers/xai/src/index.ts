import {
  type ApiMode,
  defineProvider,
  type Effort,
  type JsonObject,
  type ReasoningRule,
  type RequestExtras,
  type Tool,
} from '@hermes/provider-core';
import { REASONING_EFFORT } from '@hermes/provider-core/hooks';
import { asString } from '@hermes/provider-core/json';
import { mapSchema, rewriteTools, withoutKeywords } from '@hermes/provider-core/schema';

const EFFORTS_BY_MODEL: [RegExp, Effort[]][] = [
  [/(^|\/)grok-3-mini/, ['low', 'high']],
  [/(^|\/)grok-4\.3/, ['none', 'low', 'medium', 'high']],
  [/(^|\/)grok-(4\.20-multi-agent|4\.[5-9]|[5-9])/, ['low', 'medium', 'high']],
];

/** Other models answer 400 to any effort, so the last rule sends none. */
function effortRules(apiMode: ApiMode, fields: JsonObject): ReasoningRule[] {
  const rules = EFFORTS_BY_MODEL.map(([models, efforts]) => ({
    apiMode,
    models,
    efforts,
    off: fields,
    effort: fields,
  }));
  return [...rules, { apiMode }];
}

/** Each of these draws 400 "Invalid arguments passed to the model". */
function withoutRefused(node: JsonObject): JsonObject {
  const slashed = Array.isArray(node.enum) && node.enum.some((value) => asString(value).includes('/'));
  return withoutKeywords(node, 'pattern', 'format', ...(slashed ? ['enum'] : []));
}

export default defineProvider({
  name: 'xai',
  aliases: ['grok', 'x-ai', 'x.ai'],
  displayName: 'xAI',
  apiMode: 'codex_responses',
  envVars: ['XAI_API_KEY'],
  baseUrl: 'https://api.x.ai/v1',
  baseUrlEnvVar: 'XAI_BASE_URL',
  fallbackModels: [
    'grok-build-0.1',
    'grok-composer-2.5-fast',
    'grok-4.5',
    'grok-4.3',
    'grok-4.20-0309-reasoning',
    'grok-4.20-0309-non-reasoning',
  ],
  omitFields: ['service_tier'],
  reasoning: [
    ...effortRules('codex_responses', { reasoning: { effort: '$effort' } }),
    ...effortRules('chat_completions', REASONING_EFFORT),
  ],
  prepareTools: (tools, { adjust }): readonly Tool[] =>
    rewriteTools(
      tools,
      (schema) => mapSchema(schema, withoutRefused),
      adjust,
      'xAI refuses pattern, format and enum values that hold a slash',
    ),
  // The prompt cache misses without this header.
  buildApiKwargsExtras: ({ sessionId }): RequestExtras =>
    sessionId ? { headers: { 'x-grok-conv-id': sessionId } } : {},
});
