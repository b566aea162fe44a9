import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'sambanova',
  displayName: 'SambaNova',
  signupUrl: 'https://cloud.sambanova.ai/apis',
  envVars: ['SAMBANOVA_API_KEY'],
  baseUrl: 'https://api.sambanova.ai/v1',
  baseUrlEnvVar: 'SAMBANOVA_BASE_URL',
  reasoning: [{ models: /gpt-oss/, ...effortRule() }],
  supportsVisionToolMessages: false,
  fallbackModels: ['Meta-Llama-3.3-70B-Instruct'],
  // `reasoning_content` is refused, even for DeepSeek models.
  reasoningEcho: 'never',
});
