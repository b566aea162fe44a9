import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';

export default defineProvider(
  localServer({
    name: 'litellm',
    displayName: 'LiteLLM proxy',
    baseUrl: 'http://localhost:4000/v1',
    baseUrlEnvVar: 'LITELLM_BASE_URL',
    operations: { embed: true, rerank: true, image: true, speech: true, transcribe: true },
    aliases: ['litellm-proxy', 'litellm_proxy'],
    envVars: ['LITELLM_API_KEY', 'LITELLM_PROXY_API_KEY'],
  }),
);
