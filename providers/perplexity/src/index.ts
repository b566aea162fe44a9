import { defineProvider, effortRange, REASONING_EFFORT } from '@hermes/provider-core';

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
  // Sonar models cannot call tools.
  omitFields: ['tools', 'tool_choice', 'parallel_tool_calls'],
  reasoning: [{ efforts: effortRange('minimal', 'high'), off: REASONING_EFFORT, effort: REASONING_EFFORT }],
});
