import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'poe',
  displayName: 'Poe',
  signupUrl: 'https://poe.com/api/keys',
  envVars: ['POE_API_KEY'],
  baseUrl: 'https://api.poe.com/v1',
  baseUrlEnvVar: 'POE_BASE_URL',
  fallbackModels: ['Claude-Opus-4.7', 'Claude-Sonnet-4.6', 'GPT-5.4', 'Gemini-3.1-Pro'],
  maxTokensField: 'max_tokens',
  // Poe enforces a schema only on its Responses API.
  structuredOutput: 'json',
  reasoning: [effortRule()],
});
