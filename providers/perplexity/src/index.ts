import { defineProvider, type HookContext, type JsonObject } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { withoutKeywords } from '@hermes/provider-core/schema';

/** Sonar models cannot call tools. */
function prepareBody(body: JsonObject, { model }: HookContext): JsonObject {
  return /^sonar/i.test(model) ? withoutKeywords(body, 'tools', 'tool_choice', 'parallel_tool_calls') : body;
}

export default defineProvider({
  name: 'perplexity',
  aliases: ['pplx'],
  displayName: 'Perplexity',
  signupUrl: 'https://www.perplexity.ai/account/api',
  envVars: ['PERPLEXITY_API_KEY'],
  baseUrl: 'https://api.perplexity.ai',
  baseUrlEnvVar: 'PERPLEXITY_BASE_URL',
  supportsVisionToolMessages: false,
  supportsHealthCheck: false,
  reasoning: [effortRule('minimal', 'low', 'medium', 'high')],
  prepareBody,
});
