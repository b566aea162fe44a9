import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';

export default defineProvider(
  localServer({
    name: 'sglang',
    displayName: 'SGLang',
    baseUrl: 'http://127.0.0.1:30000/v1',
    baseUrlEnvVar: 'SGLANG_BASE_URL',
    envVars: ['SGLANG_API_KEY'],
  }),
);
