import type { ChatMessage, ContentPart } from '@hermes/provider-core';
import { contentText } from '@hermes/provider-core/hooks';
import type { RepairContext, TracedHistory } from '@hermes/provider-core/protocol';

/** Media that a tool message cannot hold follows in one user message, after the turn's results. */
export function moveToolMedia(history: TracedHistory, { profile, rules, adjust }: RepairContext): TracedHistory {
  const { messages } = history;
  if (!messages.some((message) => message.role === 'tool' && Array.isArray(message.content))) return history;
  const takesLists = profile.supportsVisionToolMessages && !rules.stringToolContent;
  const output: ChatMessage[] = [];
  const origins: number[] = [];
  let moved: ContentPart[] = [];
  messages.forEach((message, index) => {
    const origin = history.origins?.[index] ?? index;
    origins.push(origin);
    const parts = message.role === 'tool' && Array.isArray(message.content) ? message.content : undefined;
    const media = parts?.filter((part) => part.type !== 'text') ?? [];
    if (message.role !== 'tool' || !parts || (takesLists && (profile.supportsVision || !media.length))) {
      output.push(message);
    } else {
      const path = `messages[${origin}].content`;
      if (media.length) {
        adjust(path, 'moved', 'a tool message cannot hold media here, so it follows in a user message');
        moved.push({ type: 'text', text: `[Attached to the result of tool call ${message.tool_call_id}]` });
        for (const part of media) moved.push(part);
      } else {
        adjust(path, 'changed', 'tool content must be a string here');
      }
      output.push({ ...message, content: contentText(parts) || (media.length ? '[See the attachment below.]' : '') });
    }
    if (moved.length && messages[index + 1]?.role !== 'tool') {
      output.push({ role: 'user', content: moved });
      origins.push(origin);
      moved = [];
    }
  });
  return { messages: output, origins };
}
