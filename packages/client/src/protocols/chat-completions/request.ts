import {
  BLANK_PLACEHOLDER,
  type ChatMessage,
  isBlank,
  type JsonObject,
  type ProtocolRequest,
  type WireRequest,
} from '@hermes/provider-core';

/** Every server refuses an assistant turn with nothing in it, and Claude, wherever it is hosted, any blank text. */
function withoutBlanks(message: ChatMessage, index: number, { rules, adjust }: ProtocolRequest): ChatMessage {
  const { content } = message;
  const assistant = message.role === 'assistant';
  const strict = rules.family === 'claude';
  if (typeof content === 'string' && ((!strict && !assistant) || !isBlank(content))) return message;

  const parts = Array.isArray(content) ? content : [];
  const kept = strict ? parts.filter((part) => part.type !== 'text' || !isBlank(part.text)) : parts;
  const speaks = assistant && Boolean(message.tool_calls || message.refusal || 'audio' in message);
  if (kept.length ? kept.length === parts.length : speaks && !Array.isArray(content) && !(strict && content))
    return message;
  adjust(`messages[${index}].content`, 'changed', 'blank content is refused');
  return { ...message, content: kept.length ? kept : speaks ? null : BLANK_PLACEHOLDER } as ChatMessage;
}

export function buildRequest(request: ProtocolRequest): WireRequest {
  const { model, rules, profile, tools, maxTokens } = request;
  const messages = request.messages.map((message, index) => withoutBlanks(message, index, request));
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
