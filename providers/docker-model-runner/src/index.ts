import { defineProvider } from '@hermes/provider-core';
import { localServer } from '@hermes/provider-core/hooks';

export default defineProvider(
  localServer({
    name: 'docker-model-runner',
    displayName: 'Docker Model Runner',
    baseUrl: 'http://localhost:12434/engines/v1',
    baseUrlEnvVar: 'DOCKER_MODEL_RUNNER_BASE_URL',
    aliases: ['dmr'],
  }),
);
