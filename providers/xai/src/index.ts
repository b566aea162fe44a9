import {
  defineProvider,
  type HookContext,
  type JsonObject,
  type RequestExtras,
  type Tool,
} from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { asObject, asString } from '@hermes/provider-core/json';
import { relaxSchema, rewriteTools } from '@hermes/provider-core/schema';

/** Each of these draws 400 "Invalid arguments passed to the model". */
function isRefused(keyword: string, value: unknown): boolean {
  if (keyword === 'enum') return Array.isArray(value) && value.some((each) => asString(each).includes('/'));
  return keyword === 'pattern' || keyword === 'format';
}

const relaxed = (schema: JsonObject): JsonObject => relaxSchema(schema, isRefused);

/** Only a function can be named in `tool_choice`. */
function prepareBody(body: JsonObject, { adjust }: HookContext): JsonObject {
  if (!/^(web_search|x_search|code_interpreter)$/.test(asString(asObject(body.tool_choice).type))) return body;
  adjust('tool_choice', 'changed', 'xAI cannot be told which of its own tools to use, so any tool is required');
  return { ...body, tool_choice: 'required' };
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
      relaxed,
      adjust,
      'xAI refuses pattern, format and enum values that hold a slash, so they become descriptions',
    ),
  prepareBody,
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
