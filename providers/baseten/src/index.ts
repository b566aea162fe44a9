import { defineProvider } from '@hermes/provider-core';
import { effortRange, effortRule, REASONING_EFFORT } from '@hermes/provider-core/hooks';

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
  fallbackModels: ['zai-org/GLM-5.2', 'moonshotai/Kimi-K3', 'openai/gpt-oss-120b'],
  maxTokensField: 'max_tokens',
  reasoning: [
    {
      models: /glm-5\.2/,
      efforts: ['high', 'max'],
      off: { ...off, reasoning_effort: 'none' },
      on,
      effort: { ...on, ...REASONING_EFFORT },
    },
    { models: /glm-(5\.[3-9]|[6-9])/, ...effortRule('low', 'high', 'max') },
    { models: /glm|kimi-k2|nemotron/, off, on },
    { models: /deepseek-v[4-9]|kimi/, ...effortRule('none', 'low', 'high', 'max') },
    { models: /gpt-oss/, ...effortRule(...effortRange('none', 'max')) },
  ],
});
