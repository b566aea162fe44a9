import {
  defineProvider,
  type HookContext,
  type ListContext,
  type ModelInfo,
  OMIT_TEMPERATURE,
  type ProfilePatch,
  type Route,
} from '@hermes/provider-core';
import { effortRule, hostnameOf, pathOf, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';
import { KIMI } from '@hermes/provider-models/hosts';

const CODING_URL = 'https://api.kimi.com/coding/v1';

const onCodingHost = (baseUrl: string): boolean => hostnameOf(baseUrl) === hostnameOf(CODING_URL);

function route({ apiKey, baseUrl }: HookContext): Route | undefined {
  if (onCodingHost(baseUrl) && pathOf(baseUrl) === '/coding') return { apiMode: 'anthropic_messages' };
  // The Moonshot hosts answer 401 to a Kimi Code key.
  return apiKey?.startsWith('sk-kimi-') ? { baseUrl: CODING_URL } : undefined;
}

/** Only the Kimi Code host serves the bare id `k3`. */
async function fetchModels(context: ListContext): Promise<ModelInfo[]> {
  const models = await context.list();
  return onCodingHost(context.baseUrl) ? models : models.filter(({ id }) => id.toLowerCase() !== 'k3');
}

const MOONSHOT_MODELS = [
  'kimi-k3.1-pro',
  'kimi-k3.1-pro-highspeed',
  'kimi-k3',
  'kimi-k2.7-code',
  'kimi-k2.7-code-highspeed',
  'kimi-k2.6',
];

const shared: ProfilePatch = {
  // The one temperature that a model takes changes with its thinking mode.
  fixedTemperature: OMIT_TEMPERATURE,
  // Without it, the request after a tool call draws 400.
  reasoningEcho: 'required',
  // `thinking` and `reasoning_effort` together draw 400.
  reasoning: [
    { models: /kimi-k2|moonshot-v1|for-coding-highspeed/, off: THINKING_OFF, on: THINKING_ON },
    { ...effortRule('low', 'high', 'max'), on: THINKING_ON },
  ],
  defaultMaxTokens: 32000,
  modelRules: KIMI,
  route,
  fetchModels,
};

export default defineProvider({
  name: 'kimi-coding',
  aliases: ['kimi', 'moonshot', 'kimi-for-coding'],
  displayName: 'Kimi / Kimi Coding Plan',
  envVars: ['KIMI_API_KEY', 'KIMI_CODING_API_KEY', 'MOONSHOT_API_KEY'],
  baseUrl: 'https://api.moonshot.ai/v1',
  baseUrlEnvVar: 'KIMI_BASE_URL',
  hostnames: ['moonshot.ai', 'api.kimi.com'],
  defaultAuxModel: 'kimi-k2.6',
  fallbackModels: [...MOONSHOT_MODELS, 'kimi-for-coding', 'kimi-for-coding-highspeed'],
  ...shared,
});

/** Moonshot's platform in China, which has its own keys. */
export const kimiCodingCn = defineProvider({
  name: 'kimi-coding-cn',
  aliases: ['kimi-cn', 'moonshot-cn'],
  displayName: 'Kimi / Moonshot (China)',
  envVars: ['KIMI_CN_API_KEY'],
  baseUrl: 'https://api.moonshot.cn/v1',
  baseUrlEnvVar: 'KIMI_CODING_CN_BASE_URL',
  hostnames: ['moonshot.cn'],
  defaultAuxModel: 'kimi-k2.6',
  fallbackModels: MOONSHOT_MODELS,
  ...shared,
});

/** Kimi Code for accounts at kimi.ai, whose keys do not work at kimi.com. */
export const kimiCodePlanGlobal = defineProvider({
  ...shared,
  name: 'kimi-code-plan-global',
  displayName: 'Kimi Code (kimi.ai)',
  envVars: ['KIMI_CODING_API_KEY', 'KIMI_API_KEY'],
  baseUrl: 'https://api.kimi.ai/coding/v1',
  baseUrlEnvVar: 'KIMI_CODE_PLAN_GLOBAL_BASE_URL',
  autoSelect: false,
  fallbackModels: ['kimi-for-coding', 'kimi-for-coding-highspeed', 'k3'],
  route: undefined,
  fetchModels: undefined,
});
