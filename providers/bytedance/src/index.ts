import { defineProvider, type ProfilePatch } from '@hermes/provider-core';
import { REASONING_EFFORT, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

const shared: ProfilePatch = {
  // Both clouds call their key ARK_API_KEY, so the variable does not say where a key belongs.
  autoSelect: false,
  // A custom endpoint on these hosts keeps the plain `reasoning_effort` that Hermes Agent sends there.
  hostnames: [],
  // An effort without the switch draws 400 "Invalid combination of reasoning_effort and thinking type".
  reasoning: [{ off: THINKING_OFF, on: THINKING_ON, effort: { ...THINKING_ON, ...REASONING_EFFORT } }],
};

export default defineProvider({
  ...shared,
  name: 'byteplus',
  aliases: ['bytedance'],
  displayName: 'BytePlus ModelArk',
  signupUrl: 'https://console.byteplus.com/',
  envVars: ['BYTEPLUS_API_KEY', 'ARK_API_KEY'],
  baseUrl: 'https://ark.ap-southeast.bytepluses.com/api/v3',
  baseUrlEnvVar: 'BYTEPLUS_BASE_URL',
  fallbackModels: ['seed-2-0-pro-260328', 'seed-2-0-lite-260428', 'glm-5-2-260617'],
});

/** Ark in China. */
export const volcengine = defineProvider({
  ...shared,
  name: 'volcengine',
  aliases: ['doubao'],
  displayName: 'Volcengine Ark',
  signupUrl: 'https://console.volcengine.com/',
  envVars: ['VOLCENGINE_API_KEY', 'ARK_API_KEY'],
  baseUrl: 'https://ark.cn-beijing.volces.com/api/v3',
  baseUrlEnvVar: 'VOLCENGINE_BASE_URL',
  fallbackModels: ['doubao-seed-2-1-pro-260628', 'doubao-seed-2-0-lite-260428', 'glm-5-2-260617'],
});

/** The Coding Plan subscription in China. */
export const volcengineCodingPlan = defineProvider({
  ...volcengine,
  name: 'volcengine-coding-plan',
  aliases: [],
  displayName: 'Volcengine Ark Coding Plan',
  envVars: ['ARK_CODING_PLAN_API_KEY', ...volcengine.envVars],
  baseUrl: 'https://ark.cn-beijing.volces.com/api/coding/v3',
  baseUrlEnvVar: 'VOLCENGINE_CODING_PLAN_BASE_URL',
  fallbackModels: ['doubao-seed-2.1-pro', 'glm-5.3', 'kimi-k3'],
});
