import type { Adjust, ChatMessage } from '@hermes/provider-core';
import { sniffMediaType } from '@hermes/provider-core/protocol';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

/** Each `$1` stands for the extension. */
const EXTENSIONS: [RegExp, string][] = [
  [/^(png|gif|webp|jpeg|heic|heif)$/, 'image/$1'],
  [/^jpg$/, 'image/jpeg'],
  [/^(pdf|json)$/, 'application/$1'],
  [/^(csv|html|xml|markdown)$/, 'text/$1'],
  [/^md$/, 'text/markdown'],
  [/^(txt|log|tsv|ya?ml|py|js)$/, 'text/plain'],
  [/^(mp4|mpeg|mov|avi|webm)$/, 'video/$1'],
  [/^(mp3|wav|flac|ogg|aac)$/, 'audio/$1'],
  [/^docx$/, `${OFFICE}.wordprocessingml.document`],
  [/^xlsx$/, `${OFFICE}.spreadsheetml.sheet`],
  [/^pptx$/, `${OFFICE}.presentationml.presentation`],
];

const YOUTUBE = /^https?:\/\/((\w+\.)?youtube\.com|youtu\.be)\//i;

/** The media type of an image or a PDF, which servers check against its label. */
export function typeOfBytes(base64: string): string | undefined {
  const type = sniffMediaType(base64);
  return type && /^image|pdf$/.test(type) ? type : undefined;
}

/** The media type of sound or video. Its label has several spellings, so this only stands in for a missing one. */
export function typeOfRecording(base64: string): string | undefined {
  return sniffMediaType(base64)?.replace('/mpeg', '/mp3');
}

/** The media type that a file's name or URL shows, if it shows one. */
export function typeOfName(name: string): string | undefined {
  if (YOUTUBE.test(name)) return 'video/mp4';
  const path = /^\w+:\/\//.test(name) ? name.split(/[?#]/, 1)[0] : name;
  const extension = /\.(\w{1,8})$/.exec(path ?? '')?.[1]?.toLowerCase() ?? '';
  const row = EXTENSIONS.find(([extensions]) => extensions.test(extension));
  return row && extension.replace(...row);
}

/** A data URL with the label that its bytes show. Claude answers 400 to any other, on every host. */
function relabel(url: string, path: () => string, adjust: Adjust): string {
  const [head, label] = /^data:([^,;]{0,100});base64,/i.exec(url) ?? [];
  const shown = head && typeOfBytes(url.slice(head.length, head.length + 16));
  if (!head || !shown || shown === label) return url;
  adjust(path(), 'changed', `its bytes are ${shown}`);
  return `data:${shown};base64,${url.slice(head.length)}`;
}

export function relabelImages(message: ChatMessage, index: number, adjust: Adjust): ChatMessage {
  const given = message.content;
  if (!Array.isArray(given)) return message;
  const content = given.map((part, i) => {
    if (part.type !== 'image_url') return part;
    const url = relabel(part.image_url.url, () => `messages[${index}].content[${i}].image_url.url`, adjust);
    return url === part.image_url.url ? part : { ...part, image_url: { ...part.image_url, url } };
  });
  return content.every((part, i) => part === given[i]) ? message : { ...message, content };
}
