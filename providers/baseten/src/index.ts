import { defineProvider, REASONING_EFFORT, type ReasoningRule } from '@hermes/provider-core';

const on = { chat_template_args: { enable_thinking: true } };
const off = { chat_template_args: { enable_thinking: false } };
const effort: ReasoningRule = { off: REASONING_EFFORT, effort: REASONING_EFFORT };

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
      efforts: ['none', 'high', 'max'],
      off: { ...off, ...REASONING_EFFORT },
      on,
      effort: { ...on, ...REASONING_EFFORT },
    },
    { ...effort, models: /glm-(5\.[3-9]|[6-9])/, efforts: ['low', 'high', 'max'] },
    { models: /glm|kimi-k2|nemotron/, off, on },
    { ...effort, models: /deepseek-v[4-9]|kimi/, efforts: ['none', 'low', 'high', 'max'] },
    { ...effort, models: /gpt-oss/ },
  ],
});
