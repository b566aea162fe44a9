import { type LanguageModelV3DataContent, UnsupportedFunctionalityError } from '@ai-sdk/provider';
import type { ContentPart } from '@hermes/provider-core';

/** AI SDK 7 also passes a file's text, and the ids that providers gave an upload. */
type FileData =
  | LanguageModelV3DataContent
  | { type: 'text'; text: string }
  | { type: 'reference'; reference: Record<string, string> };

const AUDIO_FORMATS: Record<string, string> = { mpeg: 'mp3', 'x-wav': 'wav', wave: 'wav' };
const TEXT = /^text\b|^application\/(\w+\+)?(json|xml|yaml)\b/;
/** Few enough bytes to be one call's arguments, and a multiple of 3, so that the pieces of base64 join. */
const PIECE = 3 * 4096;

function toBase64(data: string | Uint8Array): string {
  if (typeof data === 'string') return data;
  let text = '';
  for (let at = 0; at < data.length; at += PIECE)
    text += btoa(Reflect.apply(String.fromCharCode, undefined, data.subarray(at, at + PIECE)));
  return text;
}

function toText(data: string | Uint8Array): string {
  const bytes = typeof data === 'string' ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : data;
  return new TextDecoder().decode(bytes);
}

function linked(url: string, mediaType: string, filename: string | undefined): ContentPart {
  return mediaType.startsWith('image')
    ? { type: 'image_url', image_url: { url } }
    : { type: 'file', file: { file_data: url, filename } };
}

/** An uploaded file. Who will answer is not known yet, so there must be only one id to choose from. */
export function uploadedPart(ids: string | Record<string, string>): ContentPart {
  const [id, ...others] = typeof ids === 'string' ? [ids] : Object.values(ids);
  if (id && others.length === 0) return { type: 'file', file: { file_id: id } };
  throw new UnsupportedFunctionalityError({ functionality: 'file references that do not hold exactly one id' });
}

/** A file as a content part. A text file becomes text, which every model reads and few servers take as a file. */
export function filePart(data: FileData, mediaType: string, filename?: string): ContentPart {
  if (data instanceof URL) return linked(data.href, mediaType, filename);
  if (typeof data !== 'string' && 'type' in data)
    return data.type === 'text' ? { type: 'text', text: data.text } : uploadedPart(data.reference);

  const type = mediaType.toLowerCase();
  if (TEXT.test(type)) return { type: 'text', text: toText(data) };
  const [kind, subtype = '*'] = type.split(/[/;]/);
  if (kind === 'audio')
    return { type: 'input_audio', input_audio: { data: toBase64(data), format: AUDIO_FORMATS[subtype] ?? subtype } };
  const whole = kind === 'image' && subtype === '*' ? 'image/jpeg' : type;
  // OpenAI refuses a document that has no name.
  return linked(`data:${whole};base64,${toBase64(data)}`, whole, filename ?? `file.${subtype}`);
}
