import type { Adjust, JsonObject } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asString, compact, parseExact } from '@hermes/provider-core/json';
import { isBlank, type MediaPart, type Part, type ProtocolRequest } from '@hermes/provider-core/protocol';

type Fallback = (part: MediaPart) => string;

const UNREADABLE = 'Ollama takes only images and sound, as base64 data';

const refuseMedia: Fallback = ({ path }) => refuse(path, `cannot be sent: ${UNREADABLE}.`);

/** Media from an earlier turn, which another provider may have read, must not end the conversation. */
const noteMedia =
  (adjust: Adjust): Fallback =>
  ({ path, type }) => {
    adjust(path, 'changed', `${UNREADABLE}, so a note stands in its place`);
    return `[${type} not shown]`;
  };

/** The fields of one message. Ollama has one string for the text, and a list for all media. */
function fieldsOf(parts: readonly Part[], fallback: Fallback): JsonObject {
  const texts: string[] = [];
  const images: string[] = [];
  const calls: JsonObject[] = [];
  let thinking = '';
  for (const part of parts) {
    if (part.type === 'text') texts.push(part.text);
    else if (part.type === 'native') thinking += asString(part.data.thinking);
    else if (part.type === 'tool_call')
      calls.push({
        id: part.id,
        function: { index: calls.length, name: part.name, arguments: parseExact(part.arguments) },
      });
    else if (part.type === 'tool_result') continue;
    else if (part.type !== 'file' && part.base64) images.push(part.base64);
    else texts.push(fallback(part));
  }
  return {
    content: texts.join('\n\n'),
    ...compact({
      thinking: isBlank(thinking) ? undefined : thinking,
      images: images.length ? images : undefined,
      tool_calls: calls.length ? calls : undefined,
    }),
  };
}

export function toMessages({ conversation, adjust }: ProtocolRequest): JsonObject[] {
  const { system, turns } = conversation({ systemTurns: true, echo: (thinking) => ({ thinking }) });
  const note = noteMedia(adjust);
  const messages: JsonObject[] = system.length ? [{ role: 'system', ...fieldsOf(system, note) }] : [];
  for (const turn of turns) {
    const rest: Part[] = [];
    for (const part of turn.parts) {
      if (part.type !== 'tool_result') rest.push(part);
      else
        messages.push({ role: 'tool', tool_call_id: part.id, tool_name: part.name, ...fieldsOf(part.content, note) });
    }
    if (rest.length) messages.push({ role: turn.role, ...fieldsOf(rest, turn === turns.at(-1) ? refuseMedia : note) });
  }
  return messages;
}
