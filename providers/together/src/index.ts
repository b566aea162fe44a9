import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { TOGETHER } from '@hermes/provider-models/hosts';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'together',
  aliases: ['togetherai', 'together-ai'],
  displayName: 'Together AI',
  signupUrl: 'https://api.together.ai/settings/api-keys',
  envVars: ['TOGETHER_API_KEY'],
  baseUrl: 'https://api.together.ai/v1',
  baseUrlEnvVar: 'TOGETHER_BASE_URL',
  operations: { embed: true, rerank: true, speech: codecs, transcribe: codecs, image: codecs },
  hostnames: ['api.together.ai', 'api.together.xyz'],
  supportsVisionToolMessages: false,
  defaultAuxModel: 'Qwen/Qwen3.5-9B',
  modelRules: TOGETHER,
  fallbackModels: ['zai-org/GLM-5.2', 'moonshotai/Kimi-K3', 'Qwen/Qwen3.5-9B'],
  maxTokensField: 'max_tokens',
  omitFields: ['store'],
  reasoning: [
    { models: /gpt-oss/, ...effortRule() },
    { off: { reasoning: { enabled: false } }, on: { reasoning: { enabled: true } } },
  ],
});
