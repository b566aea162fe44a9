import type { JsonObject } from '@hermes/provider-core';
import type { ProtocolRequest, WireRequest } from '@hermes/provider-core/protocol';

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { model, rules, profile, tools, maxTokens } = request;
  const messages = [...request.messages];
  const [first] = messages;
  if (rules.developerRole && first?.role === 'system') {
    messages[0] = { ...first, role: 'developer' };
    request.adjust('messages[0].role', 'changed', 'this model follows the developer role more closely');
  }

  const body: JsonObject = { model, messages, ...request.fields };
  if (tools.length) body.tools = tools;
  if (maxTokens !== undefined) {
    const field = request.providerOptions.maxTokensField ?? profile.maxTokensField ?? rules.maxTokensField;
    body[field === 'max_completion_tokens' ? field : 'max_tokens'] = maxTokens;
  }
  if (request.stream) {
    body.stream = true;
    body.stream_options = { include_usage: true };
  }
  return { path: '/chat/completions', body };
}
