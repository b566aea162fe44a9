import { defineProvider, type JsonObject, type RequestExtras, type Tool } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { asString } from '@hermes/provider-core/json';
import { mapSchema, rewriteTools, withoutKeywords } from '@hermes/provider-core/schema';

/** Each of these draws 400 "Invalid arguments passed to the model". */
function withoutRefused(node: JsonObject): JsonObject {
  const slashed = Array.isArray(node.enum) && node.enum.some((value) => asString(value).includes('/'));
  return withoutKeywords(node, 'pattern', 'format', ...(slashed ? ['enum'] : []));
}

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'xai',
  aliases: ['grok', 'x-ai', 'x.ai'],
  displayName: 'xAI',
  apiMode: 'codex_responses',
  envVars: ['XAI_API_KEY'],
  baseUrl: 'https://api.x.ai/v1',
  baseUrlEnvVar: 'XAI_BASE_URL',
  operations: { image: codecs },
  fallbackModels: ['grok-4.7', 'grok-4.6', 'grok-4.5', 'grok-4.3'],
  omitFields: ['service_tier'],
  reasoning: [{ knownEfforts: true, ...effortRule() }],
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
  vendorTools: [
    {
      type: 'web_search',
      body: {
        tools: [{ type: 'web_search', allowed_domains: '$allowed_domains', excluded_domains: '$blocked_domains' }],
      },
    },
    { type: 'code_execution', body: { tools: [{ type: 'code_interpreter' }] } },
  ],
});
