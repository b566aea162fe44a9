import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';

export default defineProvider(
  localServer({
    name: 'vllm',
    displayName: 'vLLM',
    baseUrl: 'http://localhost:8000/v1',
    baseUrlEnvVar: 'VLLM_BASE_URL',
    operations: {
      embed: true,
      rerank: true,
      transcribe: async () => (await import('@hermes/provider-core/operations')).timedTranscribe,
    },
    fallbackUrlEnvVar: 'CUSTOM_BASE_URL',
    envVars: ['VLLM_API_KEY'],
  }),
);
