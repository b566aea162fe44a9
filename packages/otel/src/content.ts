// Prompts and replies in the conventions' message format. They are recorded only on request.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, parseJson } from '@hermes/provider-core/json';
import type { Attributes } from '@opentelemetry/api';

/** JSON text of any value. A tool may return what JSON cannot hold. */
export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? String(item) : item)) ?? '';
  } catch {
    return String(value);
  }
}

/** Media is named but not copied, since one image outweighs the rest of a trace. */
function contentParts(content: unknown): JsonObject[] {
  if (typeof content === 'string') return [{ type: 'text', content }];
  return asObjects(content).map(({ type, text }) => (type === 'text' ? { type, content: text } : { type }));
}

function toMessage({ role, content, tool_call_id: id, tool_calls, reasoning_content }: JsonObject): JsonObject {
  if (role === 'tool') {
    const response = typeof content === 'string' ? content : contentParts(content);
    return { role, parts: [{ type: 'tool_call_response', id, response }] };
  }
  const calls = asObjects(tool_calls).map((call) => {
    const { name, arguments: text } = asObject(call.function);
    return { type: 'tool_call', id: call.id, name, arguments: parseJson(asString(text)) ?? text };
  });
  const reasoning = reasoning_content ? [{ type: 'reasoning', content: reasoning_content }] : [];
  return { role, parts: [...reasoning, ...contentParts(content), ...calls] };
}

export function inputAttributes({ messages }: JsonObject): Attributes {
  return messages ? { 'gen_ai.input.messages': toText(asObjects(messages).map(toMessage)) } : {};
}

export function outputAttributes({ message, finishReason }: JsonObject): Attributes {
  if (!message) return {};
  const finish_reason = finishReason === 'tool_calls' ? 'tool_call' : finishReason;
  return { 'gen_ai.output.messages': toText([{ ...toMessage(asObject(message)), finish_reason }]) };
}
