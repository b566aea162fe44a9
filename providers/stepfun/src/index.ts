import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

const stepfun = defineProvider({
  name: 'stepfun',
  aliases: ['step', 'stepfun-coding-plan'],
  displayName: 'StepFun Step Plan',
  envVars: ['STEPFUN_API_KEY'],
  baseUrl: 'https://api.stepfun.ai/step_plan/v1',
  baseUrlEnvVar: 'STEPFUN_BASE_URL',
  hostnames: ['api.stepfun.ai', 'api.stepfun.com'],
  defaultAuxModel: 'step-3.5-flash',
  fallbackModels: ['step-3.5-flash', 'step-3.5-flash-2603'],
  reasoning: [
    // Step 1 and Step 2 do not reason, and Step 3.5 has no medium.
    { models: /^step-[12](?!\d)/ },
    { models: /^step-3\.5/, ...effortRule('low', 'high') },
    effortRule('low', 'medium', 'high'),
  ],
});

export default stepfun;

/** Pay per token, outside the Step Plan. */
export const stepfunApi = defineProvider({
  ...stepfun,
  name: 'stepfun-api',
  aliases: [],
  displayName: 'StepFun',
  baseUrl: 'https://api.stepfun.ai/v1',
  baseUrlEnvVar: 'STEPFUN_API_BASE_URL',
  hostnames: [],
});

/** Pay per token in China, which has its own keys. */
export const stepfunApiCn = defineProvider({
  ...stepfunApi,
  name: 'stepfun-api-cn',
  displayName: 'StepFun (China)',
  envVars: ['STEPFUN_CN_API_KEY', 'STEPFUN_API_KEY'],
  baseUrl: 'https://api.stepfun.com/v1',
  baseUrlEnvVar: 'STEPFUN_API_CN_BASE_URL',
});
