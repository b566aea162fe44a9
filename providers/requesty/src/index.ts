import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'requesty',
  displayName: 'Requesty',
  signupUrl: 'https://requesty.ai/',
  envVars: ['REQUESTY_API_KEY'],
  baseUrl: 'https://router.requesty.ai/v1',
  baseUrlEnvVar: 'REQUESTY_BASE_URL',
  reasoning: [effortRule()],
});
