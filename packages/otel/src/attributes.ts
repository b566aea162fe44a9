// Calls and results in the words of OpenTelemetry's GenAI semantic conventions, version 1.41.0.
import type { AttemptInfo, CallInfo } from '@hermes/provider-client';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asString, compact } from '@hermes/provider-core/json';
import type { Attributes } from '@opentelemetry/api';

export const SCHEMA_URL = 'https://opentelemetry.io/schemas/1.41.0';

/** The conventions' names for operations. Any other goes by the name of the client's method. */
const OPERATIONS: Record<string, string> = { stream: 'chat', object: 'chat', embed: 'embeddings', run: 'invoke_agent' };

/** The providers that the conventions know under another name. */
const PROVIDERS: Record<string, string> = {
  'azure-foundry': 'azure.ai.inference',
  bedrock: 'aws.bedrock',
  gemini: 'gcp.gemini',
  mistral: 'mistral_ai',
  vertex: 'gcp.vertex_ai',
  xai: 'x_ai',
};

const defined = (attributes: Attributes): Attributes => compact(attributes) ?? {};
const textOf = (value: unknown): string | undefined => asString(value) || undefined;

export const operationName = ({ operation }: CallInfo): string => OPERATIONS[operation] ?? operation;

export function requestAttributes({ operation, request }: CallInfo): Attributes {
  const wantsJson = request.schema || asString(asObject(request.response_format).type).startsWith('json');
  return defined({
    'gen_ai.request.max_tokens': asNumber(request.max_completion_tokens ?? request.max_tokens),
    'gen_ai.request.temperature': asNumber(request.temperature),
    'gen_ai.request.top_p': asNumber(request.top_p),
    'gen_ai.request.top_k': asNumber(request.top_k),
    'gen_ai.request.seed': asNumber(request.seed),
    'gen_ai.request.frequency_penalty': asNumber(request.frequency_penalty),
    'gen_ai.request.presence_penalty': asNumber(request.presence_penalty),
    'gen_ai.request.stop_sequences': request.stop ? [request.stop].flat().map(String) : undefined,
    'gen_ai.request.stream': operation === 'stream' || request.stream === true || undefined,
    'gen_ai.output.type': wantsJson ? 'json' : undefined,
    'gen_ai.conversation.id': textOf(request.session_id),
  });
}

/** Who was asked. A result has no URL, and an attempt has. */
export function targetAttributes({ provider, model, url }: Partial<Record<keyof AttemptInfo, unknown>>): Attributes {
  const address = typeof url === 'string' && URL.canParse(url) ? new URL(url) : undefined;
  return defined({
    'gen_ai.provider.name': PROVIDERS[asString(provider)] ?? textOf(provider),
    'gen_ai.request.model': textOf(model),
    'server.address': address?.hostname,
    'server.port': address && (Number(address.port) || (address.protocol === 'https:' ? 443 : 80)),
  });
}

export function usageAttributes(given: unknown): Attributes {
  const usage = asObject(given);
  return defined({
    'gen_ai.usage.input_tokens': asNumber(usage.inputTokens),
    'gen_ai.usage.output_tokens': asNumber(usage.outputTokens),
    'gen_ai.usage.cache_read.input_tokens': asNumber(usage.cacheReadTokens),
    'gen_ai.usage.cache_creation.input_tokens': asNumber(usage.cacheWriteTokens),
    'gen_ai.usage.reasoning.output_tokens': asNumber(usage.reasoningTokens),
  });
}

export function responseAttributes(result: JsonObject): Attributes {
  const { id, model } = asObject(result.response);
  return defined({
    'gen_ai.response.id': textOf(id),
    'gen_ai.response.model': textOf(model),
    'gen_ai.response.finish_reasons': result.finishReason ? [asString(result.finishReason)] : undefined,
  });
}

/** A word with few values: the error's kind, or its class. */
export function errorType(error: unknown): string {
  return error instanceof ProviderError ? error.kind : error instanceof Error ? error.name : '_OTHER';
}
