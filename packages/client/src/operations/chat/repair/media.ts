import type { ChatMessage, ContentPart } from '@hermes/provider-core';
import type { Draft } from '../draft.js';

const IMAGE_NOTE: ContentPart = { type: 'text', text: '[An image was left out: this model reads only text.]' };

const isImage = (part: ContentPart): boolean => part.type === 'image_url';

/** Replaces a message's images with notes, for a model that reads only text. */
export function noteImages(message: ChatMessage, index: number, draft: Draft): ChatMessage {
  if (!Array.isArray(message.content) || !message.content.some(isImage)) return message;
  draft.adjuster('model rules')(
    `messages[${index}].content`,
    'changed',
    'this model reads only text, so each image becomes a note',
  );
  return { ...message, content: message.content.map((part) => (isImage(part) ? IMAGE_NOTE : part)) };
}
