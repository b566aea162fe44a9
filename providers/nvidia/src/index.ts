import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'nvidia',
  aliases: ['nvidia-nim'],
  displayName: 'NVIDIA NIM',
  signupUrl: 'https://build.nvidia.com/',
  envVars: ['NVIDIA_API_KEY'],
  baseUrl: 'https://integrate.api.nvidia.com/v1',
  baseUrlEnvVar: 'NVIDIA_BASE_URL',
  defaultMaxTokens: 16384,
  fallbackModels: ['nvidia/nemotron-3-super-120b-a12b', 'nvidia/nemotron-3-ultra-550b-a55b'],
});
