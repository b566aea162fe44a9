import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'kilocode',
  aliases: ['kilo-code', 'kilo', 'kilo-gateway'],
  displayName: 'Kilo Code',
  envVars: ['KILOCODE_API_KEY'],
  baseUrl: 'https://api.kilo.ai/api/gateway',
  baseUrlEnvVar: 'KILOCODE_BASE_URL',
  defaultAuxModel: 'google/gemini-3-flash-preview',
  // The gateway takes OpenRouter's request format.
  reasoning: [
    {
      off: { reasoning: { enabled: false } },
      on: { reasoning: { enabled: true } },
      effort: { reasoning: { enabled: true, effort: '$effort' } },
    },
  ],
  fallbackModels: [
    'anthropic/claude-opus-4.6',
    'anthropic/claude-sonnet-4.6',
    'openai/gpt-5.4',
    'google/gemini-3.1-pro-preview',
    'google/gemini-3-flash-preview',
  ],
});
