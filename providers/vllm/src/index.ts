import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';
import { refuseCutByOllama, rerouteToOllama } from '@hermes/provider-ollama';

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
    // The server at this address may be Ollama, which cuts a long prompt and says nothing.
    fallbackUrlEnvVar: 'CUSTOM_BASE_URL',
    reroute: rerouteToOllama,
    checkReply: refuseCutByOllama,
    envVars: ['VLLM_API_KEY'],
  }),
);
