import { type LanguageModelV3DataContent, UnsupportedFunctionalityError } from '@ai-sdk/provider';
import type { ContentPart } from '@hermes/provider-core';
import { toBase64 } from '@hermes/provider-core/operations';
import { textFromBase64 } from '@hermes/provider-core/protocol';

/** AI SDK 7 also passes a file's text, and the ids that providers gave an upload. */
type FileData =
  | LanguageModelV3DataContent
  | { type: 'text'; text: string }
  | { type: 'reference'; reference: Record<string, string> };

const AUDIO_FORMATS: Record<string, string> = { mpeg: 'mp3', 'x-wav': 'wav', wave: 'wav' };
const TEXT = /^text\b|^application\/(\w+\+)?(json|xml|yaml)\b/;

// The SDK gives a file's content as bytes, or as a string of base64.
const asBase64 = (data: string | Uint8Array): string => (typeof data === 'string' ? data : toBase64(data));
const asText = (data: string | Uint8Array): string =>
  typeof data === 'string' ? textFromBase64(data) : new TextDecoder().decode(data);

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
  if (TEXT.test(type)) return { type: 'text', text: asText(data) };
  const [kind, subtype = '*'] = type.split(/[/;]/);
  if (kind === 'audio')
    return { type: 'input_audio', input_audio: { data: asBase64(data), format: AUDIO_FORMATS[subtype] ?? subtype } };
  const whole = kind === 'image' && subtype === '*' ? 'image/jpeg' : type;
  // OpenAI refuses a document that has no name.
  return linked(`data:${whole};base64,${asBase64(data)}`, whole, filename ?? `file.${subtype}`);
}
