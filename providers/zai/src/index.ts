import { defineProvider } from '@hermes/provider-core';
import { REASONING_EFFORT, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

const withEffort = { ...THINKING_ON, ...REASONING_EFFORT };

export default defineProvider({
  name: 'zai',
  aliases: ['glm', 'z-ai', 'z.ai', 'zhipu'],
  displayName: 'Z.AI (GLM)',
  signupUrl: 'https://z.ai/',
  envVars: ['GLM_API_KEY', 'ZAI_API_KEY', 'Z_AI_API_KEY'],
  baseUrl: 'https://api.z.ai/api/paas/v4',
  baseUrlEnvVar: 'GLM_BASE_URL',
  hostnames: ['api.z.ai', 'open.bigmodel.cn'],
  defaultAuxModel: 'glm-4.5-flash',
  fallbackModels: ['glm-5.2', 'glm-5', 'glm-4.7'],
  // It answers a `json_schema` response format with 200, and ignores the schema.
  structuredOutput: 'json',
  // A model keeps thinking unless it is told not to, and from GLM-5.3 it cannot be told.
  reasoning: [
    { models: /glm-5[.p-]2/, efforts: ['high', 'max'], off: THINKING_OFF, on: THINKING_ON, effort: withEffort },
    {
      models: /glm-(5[.p][3-9]|[6-9])/,
      efforts: ['low', 'high', 'max'],
      off: withEffort,
      on: THINKING_ON,
      effort: withEffort,
    },
    { models: /glm-(4\.([5-9]|\d\d)|5)/, off: THINKING_OFF, on: THINKING_ON },
  ],
  // An empty balance and an overload both come as 429.
  errorCodes: { 1113: 'billing', 1261: 'context_overflow', 1305: 'overloaded' },
});
