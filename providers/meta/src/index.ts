import { defineProvider } from '@hermes/provider-core';
import { META } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'meta',
  aliases: ['meta-ai'],
  displayName: 'Meta Model API',
  signupUrl: 'https://dev.meta.ai/',
  apiMode: 'codex_responses',
  // Meta's own examples use MODEL_API_KEY, which may hold any vendor's key.
  envVars: ['META_API_KEY', 'META_MODEL_API_KEY'],
  baseUrl: 'https://api.meta.ai/v1',
  baseUrlEnvVar: 'META_BASE_URL',
  modelRules: META,
  fallbackModels: ['muse-spark-1.3', 'muse-ember-1.0', 'muse-wonder-1.0'],
});
