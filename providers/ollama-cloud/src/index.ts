import { defineProvider, type HookContext, type RequestExtras } from '@hermes/provider-core';
import { capabilityLookup, clampEffort, REASONING_UNKNOWN, reasoningSetting } from '@hermes/provider-core/hooks';

const thinks = capabilityLookup(({ capabilities }) => Array.isArray(capabilities) && capabilities.includes('thinking'));

async function buildApiKwargsExtras(context: HookContext): Promise<RequestExtras | undefined> {
  if (context.apiMode !== 'chat_completions') return undefined;
  const { model, providerOptions, adjust } = context;
  const setting = reasoningSetting(context.reasoning);
  if (setting === 'unset') return undefined;
  // `minimal` draws 400.
  if (setting === 'on' || setting === 'minimal') {
    adjust('reasoning', 'dropped', 'a model that thinks does so by default, at its own effort');
    return undefined;
  }
  const supported =
    providerOptions.supportsReasoning ?? (await thinks(context, { path: '/api/show', body: { name: model } }));
  if (!supported) {
    adjust('reasoning', 'dropped', supported === false ? 'this model does not think' : REASONING_UNKNOWN);
    return undefined;
  }
  // A model keeps thinking unless it gets `none`.
  const effort = setting === 'off' ? 'none' : clampEffort(setting, ['low', 'medium', 'high', 'max'], adjust);
  return { topLevel: { reasoning_effort: effort } };
}

export default defineProvider({
  name: 'ollama-cloud',
  aliases: ['ollama_cloud'],
  displayName: 'Ollama Cloud',
  envVars: ['OLLAMA_API_KEY'],
  baseUrl: 'https://ollama.com/v1',
  baseUrlEnvVar: 'OLLAMA_BASE_URL',
  defaultAuxModel: 'nemotron-3-nano:30b',
  buildApiKwargsExtras,
});
