import type { ChatResult } from '@hermes/provider-core';

/**
 * Some servers give every call of a reply the same id. An approval or a result must name one call, so each
 * repeat gets a suffix.
 */
export function withUniqueIds(reply: ChatResult): ChatResult {
  const seen = new Set<string>();
  const ids = reply.toolCalls.map(({ id }, i) => {
    let unique = id;
    while (seen.has(unique)) unique += `_${i}`;
    seen.add(unique);
    return unique;
  });
  if (reply.toolCalls.every(({ id }, i) => id === ids[i])) return reply;
  const renamed = <T extends { id: string }>(call: T, i: number): T => ({ ...call, id: ids[i] ?? call.id });
  let index = 0;
  return {
    ...reply,
    toolCalls: reply.toolCalls.map(renamed),
    parts: reply.parts.map((part) => (part.type === 'tool_call' ? renamed(part, index++) : part)),
    message: { ...reply.message, tool_calls: reply.message.tool_calls?.map(renamed) },
  };
}
