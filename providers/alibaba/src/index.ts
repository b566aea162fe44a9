import { defineProvider } from '@hermes/provider-core';
import { ALIBABA, ALIBABA_TOKEN_PLAN } from '@hermes/provider-models/hosts';

const alibaba = defineProvider({
  name: 'alibaba',
  aliases: ['dashscope', 'alibaba-cloud', 'qwen-dashscope'],
  displayName: 'Qwen Cloud',
  envVars: ['DASHSCOPE_API_KEY'],
  baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
  baseUrlEnvVar: 'ALIBABA_BASE_URL',
  hostnames: ['dashscope-intl.aliyuncs.com', 'dashscope-us.aliyuncs.com', 'dashscope.aliyuncs.com'],
  fallbackModels: [
    'qwen3.7-max',
    'qwen3.7-plus',
    'qwen3.6-plus',
    'kimi-k2.5',
    'qwen3.5-plus',
    'qwen3-coder-plus',
    'qwen3-coder-next',
    'glm-5',
    'glm-4.7',
    'MiniMax-M2.5',
  ],
  modelRules: ALIBABA,
  promptCacheModels: ['qwen'],
  // Outside China, `agent` is the only search strategy.
  vendorTools: [
    {
      type: 'web_search',
      models: /^qwen(3-max|(3\.\d+|[4-9][\d.]*)-(max|plus|flash))/,
      body: { enable_search: true, search_options: { search_strategy: 'agent' } },
    },
  ],
  // Models that always think answer 400 "enable_thinking parameter is restricted to True".
  reasoning: [
    { models: /minimax|thinking|deepseek-r1|qwq|max-preview|glm-(5\.[2-9]|[6-9])/ },
    { off: { enable_thinking: false }, on: { enable_thinking: true } },
  ],
});

export default alibaba;

// A key works in one region and one plan only.
const elsewhere = { ...alibaba, aliases: [], hostnames: [], vendorTools: [] };

/** Model Studio in China (Beijing). */
export const alibabaCn = defineProvider({
  ...elsewhere,
  name: 'alibaba-cn',
  displayName: 'Alibaba Model Studio (China)',
  envVars: ['DASHSCOPE_CN_API_KEY', 'DASHSCOPE_API_KEY'],
  baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
  baseUrlEnvVar: 'ALIBABA_CN_BASE_URL',
  vendorTools: [{ type: 'web_search', models: /^qwen[\d.]*-(max|plus|flash|turbo)/, body: { enable_search: true } }],
});

/** The Token Plan subscription in Singapore. */
export const alibabaTokenPlan = defineProvider({
  ...elsewhere,
  name: 'alibaba-token-plan',
  displayName: 'Alibaba Token Plan',
  envVars: ['ALIBABA_TOKEN_PLAN_API_KEY'],
  baseUrl: 'https://token-plan.ap-southeast-1.maas.aliyuncs.com/compatible-mode/v1',
  baseUrlEnvVar: 'ALIBABA_TOKEN_PLAN_BASE_URL',
  autoSelect: false,
  fallbackModels: ['qwen3.7-plus', 'glm-5.2', 'kimi-k2.7-code'],
  defaultAuxModel: undefined,
  modelRules: ALIBABA_TOKEN_PLAN,
  reasoning: [
    {
      knownEfforts: true,
      off: { enable_thinking: false },
      on: { enable_thinking: true },
      effort: { enable_thinking: true, reasoning_effort: '$effort' },
    },
    ...(alibaba.reasoning ?? []),
  ],
});

/** The Token Plan subscription in China (Beijing). */
export const alibabaTokenPlanCn = defineProvider({
  ...alibabaTokenPlan,
  name: 'alibaba-token-plan-cn',
  displayName: 'Alibaba Token Plan (China)',
  envVars: ['ALIBABA_TOKEN_PLAN_CN_API_KEY', 'ALIBABA_TOKEN_PLAN_API_KEY'],
  baseUrl: 'https://token-plan.cn-beijing.maas.aliyuncs.com/compatible-mode/v1',
  baseUrlEnvVar: 'ALIBABA_TOKEN_PLAN_CN_BASE_URL',
});
