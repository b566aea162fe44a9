import { defineProvider } from '@hermes/provider-core';
import { THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'xiaomi',
  aliases: ['mimo', 'xiaomi-mimo'],
  displayName: 'Xiaomi MiMo',
  envVars: ['XIAOMI_API_KEY'],
  baseUrl: 'https://api.xiaomimimo.com/v1',
  baseUrlEnvVar: 'XIAOMI_BASE_URL',
  hostnames: ['xiaomimimo.com'],
  supportsVision: true,
  // List-type tool content draws 400 "text is not set".
  supportsVisionToolMessages: false,
  // /models answers 401 to valid keys.
  supportsHealthCheck: false,
  fallbackModels: ['mimo-v2.5-pro', 'mimo-v2.5', 'mimo-v2-pro', 'mimo-v2-omni', 'mimo-v2-flash'],
  reasoningEcho: 'required',
  reasoning: [{ off: THINKING_OFF, on: THINKING_ON }],
});
