import type { Adjust, AssistantMessage, ContentPart } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';

/**
 * Puts into a turn's text what the target cannot take in its own form: the vendor's calls and media before the text,
 * and the sources after it, numbered as the text may count them.
 */
export function withNotes(message: AssistantMessage, given: unknown, index: number, adjust: Adjust): AssistantMessage {
  const state = asObject(given);
  const notes = [state.notes].flat().map(asString).filter(Boolean).join('\n');
  const lines = asObjects(state.sources).map(({ url, title }, i) => `[${i + 1}] ${asString(title)} ${asString(url)}`);
  const sources = lines.length ? `Sources:\n${lines.map((line) => line.replace(/\s+/g, ' ').trim()).join('\n')}` : '';
  if (!notes && !sources) return message;
  adjust(`messages[${index}].content`, 'added', "the reply's sources, media and vendor's tools go as text");
  const { content } = message;
  if (!Array.isArray(content)) return { ...message, content: [notes, content, sources].filter(Boolean).join('\n\n') };
  const asParts = (text: string): ContentPart[] => (text ? [{ type: 'text', text }] : []);
  return { ...message, content: [...asParts(notes), ...content, ...asParts(sources)] };
}
