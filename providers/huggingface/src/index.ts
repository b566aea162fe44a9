import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'huggingface',
  aliases: ['hf', 'hugging-face', 'huggingface-hub'],
  displayName: 'HuggingFace',
  signupUrl: 'https://huggingface.co/settings/tokens',
  envVars: ['HF_TOKEN'],
  baseUrl: 'https://router.huggingface.co/v1',
  baseUrlEnvVar: 'HF_BASE_URL',
  fallbackModels: ['Qwen/Qwen3.5-397B-A17B', 'deepseek-ai/DeepSeek-V3.2'],
});
