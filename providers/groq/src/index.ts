import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { GROQ } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'groq',
  displayName: 'Groq',
  signupUrl: 'https://console.groq.com/keys',
  envVars: ['GROQ_API_KEY'],
  baseUrl: 'https://api.groq.com/openai/v1',
  baseUrlEnvVar: 'GROQ_BASE_URL',
  supportsVisionToolMessages: false,
  defaultAuxModel: 'openai/gpt-oss-20b',
  modelRules: GROQ,
  fallbackModels: ['openai/gpt-oss-120b', 'openai/gpt-oss-20b', 'qwen/qwen3.8-27b'],
  // `reasoning_content` draws 400, even for DeepSeek models.
  reasoningEcho: 'never',
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /qwen3-32b/, off: { reasoning_effort: 'none' }, on: { reasoning_effort: 'default' } },
    { models: /qwen/, ...effortRule('none', 'low', 'medium', 'high') },
  ],
});
