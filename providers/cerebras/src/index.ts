import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { CEREBRAS } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'cerebras',
  displayName: 'Cerebras',
  signupUrl: 'https://cloud.cerebras.ai/',
  envVars: ['CEREBRAS_API_KEY'],
  baseUrl: 'https://api.cerebras.ai/v1',
  baseUrlEnvVar: 'CEREBRAS_BASE_URL',
  supportsVisionToolMessages: false,
  modelRules: CEREBRAS,
  fallbackModels: ['gpt-oss-120b', 'qwen-3.8-27b'],
  maxTokensField: 'max_completion_tokens',
  // `reasoning_content` draws 400.
  reasoningEcho: 'never',
  omitFields: ['store'],
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /llama|coder|instruct/ },
    effortRule('none', 'low', 'medium', 'high'),
  ],
});
