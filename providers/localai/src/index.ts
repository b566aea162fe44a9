import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';

export default defineProvider(
  localServer({
    name: 'localai',
    displayName: 'LocalAI',
    baseUrl: 'http://localhost:8080/v1',
    baseUrlEnvVar: 'LOCALAI_BASE_URL',
    operations: { embed: true, rerank: true, image: true, speech: true, transcribe: true },
    envVars: ['LOCALAI_API_KEY'],
  }),
);
