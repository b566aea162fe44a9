import {
  defineProvider,
  type HookContext,
  type JsonObject,
  type ListContext,
  type ModelInfo,
  ProviderError,
} from '@hermes/provider-core';
import { pathOf, REASONING_EFFORT, replaceInPath } from '@hermes/provider-core/hooks';
import { refuseCutByOllama, rerouteToOllama } from '@hermes/provider-ollama';

function buildExtraBody({ apiMode, providerOptions }: HookContext): JsonObject | undefined {
  const size = providerOptions.ollamaNumCtx;
  return apiMode === 'chat_completions' && size ? { options: { num_ctx: size } } : undefined;
}

/** Servers disagree on whether the list lives under `/v1`. The first failure is the one worth reporting. */
async function fetchModels(context: ListContext): Promise<ModelInfo[]> {
  try {
    return await context.list();
  } catch (error) {
    const answered =
      error instanceof ProviderError && (error.status !== undefined || error.kind === 'invalid_response');
    if (!answered) throw error;
    const other = pathOf(context.baseUrl).endsWith('/v1') ? '/models' : '/v1/models';
    return context.list(replaceInPath(context.baseUrl, /(\/v1)?$/, other)).catch(() => Promise.reject(error));
  }
}

export default defineProvider({
  name: 'custom',
  aliases: ['local'],
  displayName: 'Custom endpoint',
  baseUrlEnvVar: 'CUSTOM_BASE_URL',
  adoptsHostRules: true,
  // `think: true` is never sent: only Ollama knows the field, and it refuses it for models that do not think.
  reasoning: [{ off: { reasoning_effort: 'none', think: false }, effort: REASONING_EFFORT }],
  buildExtraBody,
  fetchModels,
  reroute: rerouteToOllama,
  checkReply: refuseCutByOllama,
});
