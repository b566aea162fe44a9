import { defineProvider } from '@hermes/provider-core';
import { REASONING_EFFORT, THINKING_OFF, THINKING_ON } from '@hermes/provider-core/hooks';
import { DEEPSEEK } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'deepseek',
  aliases: ['deepseek-chat'],
  displayName: 'DeepSeek',
  signupUrl: 'https://platform.deepseek.com/',
  envVars: ['DEEPSEEK_API_KEY'],
  baseUrl: 'https://api.deepseek.com/v1',
  baseUrlEnvVar: 'DEEPSEEK_BASE_URL',
  defaultAuxModel: 'deepseek-flash',
  modelRules: DEEPSEEK,
  fallbackModels: ['deepseek-v4-pro', 'deepseek-flash'],
  // A `json_schema` response format draws 400, and so does a forced tool while the model thinks.
  structuredOutput: 'json',
  // Without it, the request after a tool call draws 400 "reasoning_content must be passed back".
  reasoningEcho: 'required',
  // Only its Messages endpoint, at `/anthropic`, searches.
  vendorTools: [
    {
      type: 'web_search',
      apiMode: 'anthropic_messages',
      body: { tools: [{ type: 'web_search_20250305', name: 'web_search' }] },
    },
  ],
  reasoning: [
    {
      models: /^deepseek-(v(?!3)|reasoner|flash)/,
      // `medium` is accepted, and counts as `high`.
      efforts: ['low', 'medium', 'high', 'max'],
      off: THINKING_OFF,
      on: THINKING_ON,
      minimal: THINKING_ON,
      effort: { ...THINKING_ON, ...REASONING_EFFORT },
    },
  ],
});
