import { type ChatMessage, defineProvider, type HookContext, type JsonObject } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { asObject, compact } from '@hermes/provider-core/json';

/** The portal takes content only as a list of parts, and caches a prompt up to the marker. */
function prepareMessages(messages: readonly ChatMessage[], { apiMode, adjust }: HookContext): readonly ChatMessage[] {
  if (apiMode !== 'chat_completions') return messages;
  const system = messages.findIndex(({ role }) => role === 'system');
  if (messages.some(({ content }) => typeof content === 'string'))
    adjust('messages', 'changed', 'content is sent as a list of parts');
  return messages.map((message, i) => {
    if (message.content == null) return message;
    const content = [...contentParts(message.content)];
    const last = content.at(-1);
    if (i === system && last && !last.cache_control) {
      content[content.length - 1] = { ...last, cache_control: { type: 'ephemeral' } };
      adjust(`messages[${i}].content`, 'added', 'a cache marker');
    }
    return { ...message, content };
  });
}

export default defineProvider({
  name: 'qwen-oauth',
  aliases: ['qwen', 'qwen-portal', 'qwen-cli'],
  displayName: 'Qwen OAuth (Portal)',
  authType: 'oauth_external',
  envVars: ['QWEN_API_KEY'],
  baseUrl: 'https://portal.qwen.ai/v1',
  baseUrlEnvVar: 'QWEN_OAUTH_BASE_URL',
  defaultMaxTokens: 65536,
  fallbackModels: ['qwen3-coder-plus', 'qwen3-coder'],
  defaultHeaders: { 'X-DashScope-CacheControl': 'enable', 'X-DashScope-AuthType': 'qwen-oauth' },
  extraBody: { vl_high_resolution_images: true },
  prepareMessages,
  buildExtraBody: ({ providerOptions }): JsonObject | undefined =>
    compact({ metadata: compact(asObject(providerOptions.qwenSessionMetadata)) }),
});
