import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { GROQ } from '@hermes/provider-models/hosts';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'groq',
  displayName: 'Groq',
  signupUrl: 'https://console.groq.com/keys',
  envVars: ['GROQ_API_KEY'],
  baseUrl: 'https://api.groq.com/openai/v1',
  baseUrlEnvVar: 'GROQ_BASE_URL',
  operations: { embed: false, speech: codecs, transcribe: codecs },
  supportsVisionToolMessages: false,
  defaultAuxModel: 'openai/gpt-oss-20b',
  modelRules: GROQ,
  fallbackModels: ['openai/gpt-oss-120b', 'openai/gpt-oss-20b', 'qwen/qwen3.8-27b'],
  // `reasoning_content` draws 400, even for DeepSeek models.
  reasoningEcho: 'never',
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /qwen3-32b/, off: { reasoning_effort: 'none' }, on: { reasoning_effort: 'default' } },
    { models: /qwen/, ...effortRule('none', 'low', 'medium', 'high') },
  ],
  vendorTools: [
    { type: 'web_search', models: /gpt-oss/, body: { tools: [{ type: 'browser_search' }] } },
    { type: 'code_execution', models: /gpt-oss/, body: { tools: [{ type: 'code_interpreter' }] } },
    // Compound systems use both tools unasked.
    {
      type: 'web_search',
      models: /compound/,
      body: { search_settings: { include_domains: '$allowed_domains', exclude_domains: '$blocked_domains' } },
    },
    { type: 'code_execution', models: /compound/, body: {} },
  ],
});
