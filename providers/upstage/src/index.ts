import { defineProvider, type ReasoningRule } from '@hermes/provider-core';
import { REASONING_EFFORT } from '@hermes/provider-core/hooks';

const medium = { reasoning_effort: 'medium' };
const reasons: ReasoningRule = {
  efforts: ['low', 'medium', 'high'],
  on: medium,
  effort: REASONING_EFFORT,
};

export default defineProvider({
  name: 'upstage',
  aliases: ['solar'],
  displayName: 'Upstage Solar',
  signupUrl: 'https://console.upstage.ai/api-keys',
  envVars: ['UPSTAGE_API_KEY'],
  baseUrl: 'https://api.upstage.ai/v1',
  baseUrlEnvVar: 'UPSTAGE_BASE_URL',
  fallbackModels: ['solar-pro3'],
  reasoning: [
    { models: /solar-mini|syn-pro/ },
    // These reason at medium when the field is left out, and `low` is their off.
    { ...reasons, models: /solar-pro[3-9]/, off: REASONING_EFFORT },
    { ...reasons, minimal: {} },
  ],
});
