import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

const CLAUDE_EFFORT = { reasoning: { effort: '$effort' } };

export default defineProvider({
  name: 'snowflake-cortex',
  displayName: 'Snowflake Cortex',
  signupUrl: 'https://app.snowflake.com/',
  envVars: ['SNOWFLAKE_CORTEX_PAT', 'SNOWFLAKE_PAT'],
  baseUrl: 'https://${SNOWFLAKE_ACCOUNT}.snowflakecomputing.com/api/v2/cortex/v1',
  baseUrlEnvVar: 'SNOWFLAKE_CORTEX_BASE_URL',
  fallbackModels: ['claude-fable-5', 'claude-opus-4-8', 'openai-gpt-5.5'],
  hostnames: ['snowflakecomputing.com'],
  supportsHealthCheck: false,
  maxTokensField: 'max_completion_tokens',
  reasoning: [
    // Claude reads only the `reasoning` object, and thinks only when it gets one.
    { models: /claude/, efforts: ['low', 'medium', 'high'], on: CLAUDE_EFFORT, effort: CLAUDE_EFFORT },
    effortRule(),
  ],
});
