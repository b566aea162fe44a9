import { defineProvider } from '@hermes/provider-core';
import { effortRule, REASONING_EFFORT } from '@hermes/provider-core/hooks';
import { BASETEN } from '@hermes/provider-models/hosts';

const on = { chat_template_args: { enable_thinking: true } };
const off = { chat_template_args: { enable_thinking: false } };

export default defineProvider({
  name: 'baseten',
  displayName: 'Baseten',
  signupUrl: 'https://app.baseten.co/',
  envVars: ['BASETEN_API_KEY'],
  baseUrl: 'https://inference.baseten.co/v1',
  baseUrlEnvVar: 'BASETEN_BASE_URL',
  supportsVisionToolMessages: false,
  defaultAuxModel: 'openai/gpt-oss-120b',
  modelRules: BASETEN,
  fallbackModels: [
    'zai-org/GLM-5.4',
    'moonshotai/Kimi-K3.1-Pro',
    'zai-org/GLM-5.2',
    'moonshotai/Kimi-K3',
    'openai/gpt-oss-120b',
  ],
  maxTokensField: 'max_tokens',
  reasoning: [
    {
      models: /glm-5\.2/,
      off: { ...off, reasoning_effort: 'none' },
      on,
      effort: { ...on, ...REASONING_EFFORT },
    },
    { knownEfforts: true, ...effortRule() },
    { models: /glm|kimi-k2|nemotron/, off, on },
    { models: /deepseek-v[4-9]/, ...effortRule('none', 'low', 'high', 'max') },
  ],
});
