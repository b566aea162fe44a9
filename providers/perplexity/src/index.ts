import {
  defineProvider,
  effortRange,
  type HookContext,
  type JsonObject,
  REASONING_EFFORT,
  withoutKeywords,
} from '@hermes/provider-core';

const TOOL_FIELDS = ['tools', 'tool_choice', 'parallel_tool_calls'];

function prepareBody(body: JsonObject, { model, adjust }: HookContext): JsonObject {
  if (!/^sonar/i.test(model)) return body;
  for (const field of TOOL_FIELDS) if (field in body) adjust(field, 'dropped', 'Sonar models cannot call tools');
  return withoutKeywords(body, ...TOOL_FIELDS);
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
  reasoning: [{ efforts: effortRange('minimal', 'high'), off: REASONING_EFFORT, effort: REASONING_EFFORT }],
  prepareBody,
});
