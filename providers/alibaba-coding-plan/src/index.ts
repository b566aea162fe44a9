import { defineProvider } from '@hermes/provider-core';
import { ALIBABA } from '@hermes/provider-models/hosts';

const codingPlan = defineProvider({
  name: 'alibaba-coding-plan',
  aliases: ['alibaba_coding', 'alibaba-coding', 'dashscope-coding'],
  displayName: 'Alibaba Cloud (Coding Plan)',
  signupUrl: 'https://help.aliyun.com/zh/model-studio/',
  envVars: ['ALIBABA_CODING_PLAN_API_KEY', 'DASHSCOPE_API_KEY'],
  baseUrl: 'https://coding-intl.dashscope.aliyuncs.com/v1',
  baseUrlEnvVar: 'ALIBABA_CODING_PLAN_BASE_URL',
  hostnames: ['coding-intl.dashscope.aliyuncs.com', 'coding.dashscope.aliyuncs.com'],
  fallbackModels: [
    'qwen3.7-plus',
    'qwen3.6-plus',
    'qwen3.5-plus',
    'qwen3-max-2026-01-23',
    'qwen3-coder-plus',
    'qwen3-coder-next',
    'kimi-k2.5',
    'glm-5',
    'glm-4.7',
    'MiniMax-M2.5',
  ],
  modelRules: ALIBABA,
  // Models that always think answer 400 "enable_thinking parameter is restricted to True".
  reasoning: [
    { models: /minimax|glm-(5\.[2-9]|[6-9])/ },
    { off: { enable_thinking: false }, on: { enable_thinking: true } },
  ],
});

export default codingPlan;

/** The plan in China, which has its own keys. */
export const alibabaCodingPlanCn = defineProvider({
  ...codingPlan,
  name: 'alibaba-coding-plan-cn',
  aliases: [],
  displayName: 'Alibaba Cloud (Coding Plan, China)',
  envVars: ['ALIBABA_CODING_PLAN_CN_API_KEY', 'ALIBABA_CODING_PLAN_API_KEY'],
  baseUrl: 'https://coding.dashscope.aliyuncs.com/v1',
  baseUrlEnvVar: 'ALIBABA_CODING_PLAN_CN_BASE_URL',
  hostnames: [],
});
