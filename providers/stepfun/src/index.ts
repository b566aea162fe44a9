import { defineProvider, effortRule } from '@hermes/provider-core';

export default defineProvider({
  name: 'stepfun',
  aliases: ['step', 'stepfun-coding-plan'],
  displayName: 'StepFun Step Plan',
  envVars: ['STEPFUN_API_KEY'],
  baseUrl: 'https://api.stepfun.ai/step_plan/v1',
  baseUrlEnvVar: 'STEPFUN_BASE_URL',
  hostnames: ['api.stepfun.ai', 'api.stepfun.com'],
  defaultAuxModel: 'step-3.5-flash',
  fallbackModels: ['step-3.5-flash', 'step-3.5-flash-2603'],
  reasoning: [effortRule('low', 'medium', 'high')],
});
