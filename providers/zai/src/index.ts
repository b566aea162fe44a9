import { defineProvider, type VendorToolRule } from '@hermes/provider-core';
import { REASONING_EFFORT, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';

const withEffort = { ...THINKING_ON, ...REASONING_EFFORT };

/** Without `search_result`, a reply leaves out the pages that were found. */
const searchWith = (search_engine: string): VendorToolRule[] => [
  {
    type: 'web_search',
    body: { tools: [{ type: 'web_search', web_search: { enable: true, search_engine, search_result: true } }] },
  },
];

const zai = defineProvider({
  name: 'zai',
  aliases: ['glm', 'z-ai', 'z.ai', 'zhipu'],
  displayName: 'Z.AI (GLM)',
  signupUrl: 'https://z.ai/',
  envVars: ['GLM_API_KEY', 'ZAI_API_KEY', 'Z_AI_API_KEY'],
  baseUrl: 'https://api.z.ai/api/paas/v4',
  baseUrlEnvVar: 'GLM_BASE_URL',
  hostnames: ['api.z.ai', 'open.bigmodel.cn'],
  defaultAuxModel: 'glm-5.3-flash',
  fallbackModels: ['glm-5.4', 'glm-5.3', 'glm-5.3-flash'],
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
  vendorTools: searchWith('search-prime'),
  // An empty balance and an overload both come as 429.
  errorCodes: {
    1113: 'billing',
    1261: 'context_overflow',
    1305: 'overloaded',
    1308: 'billing',
    1309: 'billing',
    1310: 'billing',
  },
});

export default zai;

/** The GLM Coding Plan. Its key is an ordinary one, and the URL decides what is billed. */
export const zaiCodingPlan = defineProvider({
  ...zai,
  name: 'zai-coding-plan',
  aliases: [],
  displayName: 'Z.AI Coding Plan',
  envVars: ['ZAI_API_KEY', 'GLM_API_KEY', 'Z_AI_API_KEY'],
  baseUrl: 'https://api.z.ai/api/coding/paas/v4',
  baseUrlEnvVar: 'ZAI_CODING_PLAN_BASE_URL',
  vendorTools: [],
  hostnames: [],
  defaultAuxModel: 'glm-5.3-flash',
  fallbackModels: ['glm-5.3', 'glm-5.3-flash'],
});

/** The platform in China, which has its own accounts. */
export const zhipuai = defineProvider({
  ...zai,
  name: 'zhipuai',
  aliases: ['bigmodel'],
  displayName: 'Zhipu AI (China)',
  signupUrl: 'https://open.bigmodel.cn/',
  envVars: ['ZHIPU_API_KEY', 'ZHIPUAI_API_KEY'],
  baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
  baseUrlEnvVar: 'ZHIPUAI_BASE_URL',
  vendorTools: searchWith('search_std'),
  hostnames: [],
});

/** The GLM Coding Plan in China. */
export const zhipuaiCodingPlan = defineProvider({
  ...zaiCodingPlan,
  name: 'zhipuai-coding-plan',
  aliases: ['zai-coding-cn', 'zhipu-coding'],
  displayName: 'Zhipu AI Coding Plan (China)',
  signupUrl: zhipuai.signupUrl,
  envVars: ['ZAI_CODING_CN_API_KEY', ...zhipuai.envVars],
  baseUrl: 'https://open.bigmodel.cn/api/coding/paas/v4',
  baseUrlEnvVar: 'ZHIPUAI_CODING_PLAN_BASE_URL',
});
