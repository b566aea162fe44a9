import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { HUGGINGFACE } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'huggingface',
  aliases: ['hf', 'hugging-face', 'huggingface-hub'],
  displayName: 'HuggingFace',
  signupUrl: 'https://huggingface.co/settings/tokens',
  envVars: ['HF_TOKEN'],
  baseUrl: 'https://router.huggingface.co/v1',
  baseUrlEnvVar: 'HF_BASE_URL',
  modelRules: HUGGINGFACE,
  fallbackModels: [
    'Qwen/Qwen3.5-397B-A17B',
    'zai-org/GLM-5.3',
    'moonshotai/Kimi-K3.1-Pro',
    'deepseek-ai/DeepSeek-V4.1-Flash',
    'deepseek-ai/DeepSeek-V3.2',
  ],
  reasoning: [{ knownEfforts: true, ...effortRule() }],
});
