import type { Adjust, ChatMessage, ModelRules } from '@hermes/provider-core';
import { BLANK_PLACEHOLDER, isBlank } from '@hermes/provider-core/protocol';

/** Every server refuses an assistant turn with nothing in it, and Claude, on any host, blank text. */
export function withoutBlanks(message: ChatMessage, index: number, rules: ModelRules, adjust: Adjust): ChatMessage {
  const { content } = message;
  const assistant = message.role === 'assistant';
  const strict = rules.family === 'claude';
  if (typeof content === 'string' && ((!strict && !assistant) || !isBlank(content))) return message;

  const parts = Array.isArray(content) ? content : [];
  const kept = strict ? parts.filter((part) => part.type !== 'text' || !isBlank(part.text)) : parts;
  const speaks = assistant && Boolean(message.tool_calls || 'audio' in message || 'function_call' in message);
  if (kept.length ? kept.length === parts.length : speaks && !Array.isArray(content) && !(strict && content))
    return message;
  adjust(`messages[${index}].content`, 'changed', 'blank content is refused');
  return { ...message, content: kept.length ? kept : speaks ? null : BLANK_PLACEHOLDER } as ChatMessage;
}
