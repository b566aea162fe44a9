import type {
  Adjust,
  AssistantMessage,
  ChatMessage,
  ContentPart,
  JsonObject,
  MessageToolCall,
} from '@hermes/provider-core';
import { contentParts, refuse } from '@hermes/provider-core/hooks';
import { asObjects, isObject, parseExact } from '@hermes/provider-core/json';
import { isBlank, type MediaPart, type Part, type TextPart } from '@hermes/provider-core/protocol';
import { typeOfBytes, typeOfName, typeOfRecording } from './media-types.js';

const DATA_URL = /^data:([^,;]*)(;[^,]*)?,/i;

/** Reads a data URL, a link or bare base64. */
function source(value: string, fallback: string, path: string): Pick<MediaPart, 'mediaType' | 'base64' | 'url'> {
  const [head, type, parameters] = DATA_URL.exec(value) ?? [];
  if (!head)
    return /^\w{1,10}:/.test(value)
      ? { mediaType: typeOfName(value) ?? fallback, url: value }
      : { mediaType: typeOfBytes(value) ?? fallback, base64: value };
  if (!/;base64$/i.test(parameters ?? '')) refuse(path, 'must be a base64 data URL.');
  const base64 = value.slice(head.length);
  // `application/octet-stream` is what a browser calls a file that it does not know.
  const label = type?.toLowerCase().replace('/jpg', '/jpeg').replace('application/octet-stream', '');
  return { mediaType: typeOfBytes(base64) ?? (label || fallback), base64 };
}

function toPart(part: ContentPart, path: string): TextPart | MediaPart {
  const cache = part.cache_control;
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text, cache };
    case 'refusal':
      return { type: 'text', text: part.refusal, cache };
    case 'image_url': {
      const { url, detail } = part.image_url;
      const media = source(url, 'image/jpeg', path);
      return { type: media.mediaType.startsWith('image/') ? 'image' : 'file', path, cache, detail, ...media };
    }
    case 'file': {
      const { file_data: data, file_id: fileId, filename } = part.file;
      const fallback =
        typeOfName(filename ?? '') ?? typeOfRecording(data?.replace(DATA_URL, '') ?? '') ?? 'application/pdf';
      const media = data ? source(data, fallback, path) : { mediaType: fallback, fileId };
      return { type: media.mediaType.startsWith('image/') ? 'image' : 'file', path, cache, filename, ...media };
    }
    case 'input_audio':
      return {
        type: 'audio',
        path,
        cache,
        mediaType: `audio/${part.input_audio.format}`,
        base64: part.input_audio.data,
      };
    default:
      return refuse(`${path}.type`, `is "${(part as { type: string }).type}", which this protocol cannot carry.`);
  }
}

/** A message's content as parts, without blank text. */
export function contentToParts({ content }: ChatMessage, index: number, adjust: Adjust): (TextPart | MediaPart)[] {
  if (typeof content === 'string') return isBlank(content) ? [] : [{ type: 'text', text: content, cache: undefined }];
  return (content ?? []).flatMap((given, i) => {
    const path = `messages[${index}].content[${i}]`;
    const part = toPart(given, path);
    if (part.type !== 'text' || !isBlank(part.text)) return part;
    adjust(path, 'dropped', 'blank text is refused');
    return [];
  });
}

function callPart(call: MessageToolCall, data?: JsonObject): Part {
  return {
    type: 'tool_call',
    id: call.id,
    name: call.function.name,
    arguments: call.function.arguments,
    data: data ?? call.extra_content,
  };
}

/**
 * An assistant turn as parts, in the order in which its issuer made them. The message itself is the truth: if its
 * text was edited, the new text stands where the first piece stood, and loses its signature.
 */
export function assistantToParts(message: AssistantMessage, index: number, adjust: Adjust): Part[] {
  let content: Part[] = contentToParts(message, index, adjust);
  const calls = message.tool_calls ?? [];
  if (!message._hermes?.steps) {
    for (const call of calls) content.push(callPart(call));
    return content;
  }

  const steps = asObjects(message._hermes.steps);
  const [only, ...others] = contentParts(message.content ?? '');
  const length = steps.reduce((sum, step) => sum + (step.type === 'text' ? Number(step.length) : 0), 0);
  const intact = only?.type === 'text' && !others.length && only.text.length === length ? only : undefined;
  const parts: Part[] = [];
  let offset = 0;
  let called = 0;
  for (const step of steps) {
    const data = isObject(step.data) ? step.data : undefined;
    const call = step.type === 'tool_call' ? calls[called++] : undefined;
    if (step.type === 'native' && data) {
      const exact = typeof step.exact === 'string' && parseExact(step.exact);
      parts.push({ type: 'native', data: isObject(exact) ? exact : data });
    } else if (step.type === 'text' && intact) {
      const text = intact.text.slice(offset, offset + Number(step.length));
      offset += text.length;
      const previous = parts.at(-1);
      if (data || !isBlank(text)) parts.push({ type: 'text', text, data });
      // A block of only white space is refused, yet it keeps two cited passages apart.
      else if (previous?.type === 'text' && previous.data?.citations) previous.text += text;
    } else if (step.type === 'text' || call) {
      if (!intact) for (const part of content) parts.push(part);
      content = [];
      if (call) parts.push(callPart(call, data));
    }
  }
  const lastText = intact?.cache_control && parts.findLast((part) => part.type === 'text');
  if (lastText) lastText.cache = intact?.cache_control;
  return [...parts, ...(intact ? [] : content), ...calls.slice(called).map((call) => callPart(call))];
}
