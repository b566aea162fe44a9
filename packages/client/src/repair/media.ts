import { type ChatMessage, type ContentPart, contentText, type ModelRules } from '@hermes/provider-core';
import { adjuster, type Session } from '../request/session.js';

const IMAGE_NOTE: ContentPart = { type: 'text', text: '[An image was left out: this model reads only text.]' };

const isImage = (part: ContentPart): boolean => part.type === 'image_url';

function noteImages(messages: readonly ChatMessage[], session: Session): readonly ChatMessage[] {
  return messages.map((message, index) => {
    if (!Array.isArray(message.content) || !message.content.some(isImage)) return message;
    adjuster(session, 'model rules')(
      `messages[${index}].content`,
      'changed',
      'this model reads only text, so each image becomes a note',
    );
    return { ...message, content: message.content.map((part) => (isImage(part) ? IMAGE_NOTE : part)) };
  });
}

/** Chat Completions: media that a tool message cannot hold follows in one user message, after the turn's results. */
function moveToolMedia(messages: readonly ChatMessage[], session: Session, rules: ModelRules): readonly ChatMessage[] {
  const { profile } = session.target;
  const takesLists =
    profile.supportsVisionToolMessages && !rules.stringToolContent && session.concessions.allows('toolContentLists');
  const adjust = adjuster(session, profile.name);
  const output: ChatMessage[] = [];
  let moved: ContentPart[] = [];
  messages.forEach((message, index) => {
    const parts = message.role === 'tool' && Array.isArray(message.content) ? message.content : undefined;
    const media = parts?.filter((part) => part.type !== 'text') ?? [];
    if (message.role !== 'tool' || !parts || (takesLists && (profile.supportsVision || !media.length))) {
      output.push(message);
    } else {
      const path = `messages[${index}].content`;
      if (media.length) {
        adjust(path, 'moved', 'a tool message cannot hold media here, so it follows in a user message');
        moved.push({ type: 'text', text: `[Attached to the result of tool call ${message.tool_call_id}]` }, ...media);
      } else {
        adjust(path, 'changed', 'tool content must be a string here');
      }
      output.push({ ...message, content: contentText(parts) || (media.length ? '[See the attachment below.]' : '') });
    }
    if (moved.length && messages[index + 1]?.role !== 'tool') {
      output.push({ role: 'user', content: moved });
      moved = [];
    }
  });
  return output;
}

/** Puts images and documents where the target can read them. */
export function fitMedia(given: readonly ChatMessage[], session: Session, rules: ModelRules): readonly ChatMessage[] {
  const messages = rules.textOnly && !session.target.profile.supportsVision ? noteImages(given, session) : given;
  const hasLists = messages.some((message) => message.role === 'tool' && Array.isArray(message.content));
  return hasLists && session.context.apiMode === 'chat_completions'
    ? moveToolMedia(messages, session, rules)
    : messages;
}
