import { defineProvider, REASONING_EFFORT } from '@hermes/provider-core';

export default defineProvider({
  name: 'cerebras',
  displayName: 'Cerebras',
  signupUrl: 'https://cloud.cerebras.ai/',
  envVars: ['CEREBRAS_API_KEY'],
  baseUrl: 'https://api.cerebras.ai/v1',
  baseUrlEnvVar: 'CEREBRAS_BASE_URL',
  supportsVisionToolMessages: false,
  fallbackModels: ['gpt-oss-120b', 'qwen-3.8-27b'],
  maxTokensField: 'max_completion_tokens',
  // `reasoning_content` draws 400.
  reasoningEcho: 'reasoning',
  omitFields: ['store'],
  reasoning: [
    { models: /gpt-oss/, efforts: ['low', 'medium', 'high'], off: REASONING_EFFORT, effort: REASONING_EFFORT },
    { models: /llama|coder|instruct/ },
    { efforts: ['none', 'low', 'medium', 'high'], off: REASONING_EFFORT, effort: REASONING_EFFORT },
  ],
});
