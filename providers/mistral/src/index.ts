import { type ChatMessage, defineProvider, type HookContext, type JsonObject } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { withoutKeywords } from '@hermes/provider-core/schema';
import { MISTRAL } from '@hermes/provider-models/hosts';

const MESSAGE_FIELDS = ['role', 'content', 'tool_calls', 'tool_call_id', 'prefix'];

/** Any other field on a message draws 422 "Extra inputs are not permitted". */
function withKnownFields(message: ChatMessage, path: string, { adjust }: HookContext): ChatMessage {
  const refused = Object.keys(message).filter(
    (key) => !MESSAGE_FIELDS.includes(key) && !(key === 'name' && message.role === 'tool'),
  );
  for (const key of refused) adjust(`${path}.${key}`, 'dropped', 'Mistral refuses this field');
  return withoutKeywords({ ...message }, ...refused) as unknown as ChatMessage;
}

function prepareMessages(messages: readonly ChatMessage[], context: HookContext): readonly ChatMessage[] {
  if (context.apiMode !== 'chat_completions') return messages;
  return messages.flatMap((given, i): ChatMessage | ChatMessage[] => {
    const path = `messages[${i}]`;
    let message = withKnownFields(given, path, context);
    if (message.role === 'developer') {
      context.adjust(`${path}.role`, 'changed', 'Mistral calls this role system');
      message = { ...message, role: 'system' };
    }
    // Otherwise 400 "Unexpected role 'user' after role 'tool'".
    if (message.role !== 'tool' && message.role !== 'assistant' && messages[i - 1]?.role === 'tool') {
      context.adjust(path, 'added', 'an assistant turn must follow a tool result');
      return [{ role: 'assistant', content: 'OK' }, message];
    }
    if (message.role !== 'assistant' || i < messages.length - 1) return message;
    context.adjust(`${path}.prefix`, 'added', 'a trailing assistant turn must be marked as the start of the reply');
    return { ...message, prefix: true } as ChatMessage;
  });
}

/** Mistral has its own names for the seed and for a forced tool call. */
function prepareBody({ seed, ...body }: JsonObject): JsonObject {
  if (seed !== undefined) body.random_seed = seed;
  if (body.tool_choice === 'required') body.tool_choice = 'any';
  return body;
}

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'mistral',
  aliases: ['mistralai', 'mistral-ai'],
  displayName: 'Mistral',
  signupUrl: 'https://console.mistral.ai/',
  envVars: ['MISTRAL_API_KEY'],
  baseUrl: 'https://api.mistral.ai/v1',
  baseUrlEnvVar: 'MISTRAL_BASE_URL',
  operations: { embed: codecs, transcribe: codecs },
  supportsVision: true,
  defaultAuxModel: 'mistral-small-latest',
  modelRules: MISTRAL,
  fallbackModels: ['mistral-medium-latest', 'mistral-large-latest', 'mistral-small-latest', 'codestral-latest'],
  maxTokensField: 'max_tokens',
  // Any other id draws 400 "must be a-z, A-Z, 0-9, with a length of 9".
  toolCallIds: { pattern: '^[A-Za-z0-9]{9}$', length: 9 },
  // Unknown fields draw 422. A stream reports its usage unasked.
  reasoningEcho: 'never',
  omitFields: ['stream_options', 'store', 'user', 'top_k', 'logit_bias', 'logprobs', 'top_logprobs', 'service_tier'],
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /^deepseek/, ...effortRule('none', 'low', 'high', 'max') },
  ],
  prepareMessages,
  prepareBody,
  buildExtraBody: ({ sessionId }): JsonObject | undefined => (sessionId ? { prompt_cache_key: sessionId } : undefined),
});
