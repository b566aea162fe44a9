import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'nvidia',
  aliases: ['nvidia-nim'],
  displayName: 'NVIDIA NIM',
  signupUrl: 'https://build.nvidia.com/',
  envVars: ['NVIDIA_API_KEY'],
  baseUrl: 'https://integrate.api.nvidia.com/v1',
  baseUrlEnvVar: 'NVIDIA_BASE_URL',
  operations: { embed: codecs },
  defaultMaxTokens: 16384,
  fallbackModels: [
    'nvidia/nemotron-3.5-super-vl-120b-a12b',
    'nvidia/nemotron-3-ultra-550b-a55b',
    'nvidia/nemotron-3.5-lightning-30b-a3b',
  ],
  // Most models here take no effort. They think unless their chat template is told not to.
  reasoning: [
    { models: /gpt-oss/, ...effortRule() },
    { models: /nemotron-[3-9]|qwen[3-9]|glm/, off: { chat_template_kwargs: { enable_thinking: false } } },
  ],
});
