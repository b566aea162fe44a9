import type { ContentPart, JsonObject } from '@hermes/provider-core';
import { asObjects, asString, compact, stringifyExact } from '@hermes/provider-core/json';
import { GEMINI_SIGNATURE_BYPASS } from '@hermes/provider-core/protocol';
import { invalid, objectsAt } from '../reading/fields.js';
import { type History, mediaPart, textPart } from '../reading/history.js';
import type { Translation } from '../reading/translation.js';
import { isSeal } from '../seal.js';
import { camel, listed } from './spelling.js';

const PART = 'contents[].parts[]';
const AUDIO_FORMATS: Record<string, string> = { mpeg: 'mp3', 'x-wav': 'wav' };

/** A result's text. A lone `output` is Google's wrapper around it. */
function resultText(response: unknown): string {
  const { output } = camel(response);
  return typeof output === 'string' && Object.keys(camel(response)).length === 1
    ? output
    : stringifyExact(response ?? {});
}

/** Reads the `contents` of a request into a history. */
export class ContentsReader {
  #index = 0;
  /** The ids of the last turn's calls that have no result yet, by name. Calls and results need have no id here. */
  #unanswered = new Map<string, string[]>();

  constructor(
    private readonly history: History,
    private readonly translation: Translation,
  ) {}

  #userPart(part: JsonObject): ContentPart | [] {
    if (typeof part.text === 'string') return textPart(part.text);
    if (!part.inlineData && !part.fileData) {
      for (const name in part) this.translation.drop(`${PART}.${name}`);
      return [];
    }
    const { mimeType, data, fileUri, displayName } = camel(part.inlineData ?? part.fileData);
    const type = asString(mimeType);
    const [kind, format = ''] = type.split('/');
    if (kind === 'video' || (fileUri && !/^https?:\/\/(?!generativelanguage\.googleapis\.com)/.test(asString(fileUri))))
      this.translation.cannot(kind === 'video' ? 'Video' : 'A file that Google stores');
    // Google's Python SDK writes base64 in its URL-safe form.
    const base64 = asString(data).replaceAll('-', '+').replaceAll('_', '/');
    if (kind === 'audio' && base64)
      return { type: 'input_audio', input_audio: { data: base64, format: AUDIO_FORMATS[format] ?? format } };
    return mediaPart(asString(fileUri) || `data:${type};base64,${base64}`, kind === 'image', asString(displayName));
  }

  #result({ id, name, response, parts }: JsonObject): void {
    const waiting = this.#unanswered.get(asString(name)) ?? [];
    const [matched] = waiting.splice(Math.max(0, waiting.indexOf(asString(id))), 1);
    const media = asObjects(parts).flatMap((part) => this.#userPart(camel(part)));
    const text = resultText(response);
    this.history.result(
      matched ?? (asString(id) || `call_${this.#index}`),
      media.length ? [textPart(text), ...media] : text,
    );
  }

  #user(parts: JsonObject[]): void {
    const content: ContentPart[] = [];
    for (const part of parts) {
      if (part.functionResponse) this.#result(camel(part.functionResponse));
      else {
        const read = this.#userPart(part);
        if (!Array.isArray(read)) content.push(read);
      }
    }
    if (content.length || !parts.some((part) => part.functionResponse)) this.history.user(content);
  }

  #call({ id: given, name: called, args }: JsonObject, position: number): void {
    const name = asString(called);
    if (!name) {
      this.translation.cannot('A functionCall with no name, such as a fragment of streamed arguments,');
      return;
    }
    const id = asString(given) || `call_${this.#index}_${position}`;
    this.history.call(id, name, stringifyExact(args ?? {}));
    const waiting = this.#unanswered.get(name);
    if (waiting) waiting.push(id);
    else this.#unanswered.set(name, [id]);
  }

  /** Google's SDKs keep each chunk of a streamed reply as a content of its own, so these join into one turn. */
  #model(parts: JsonObject[], continues: boolean): void {
    if (!continues) this.#unanswered = new Map();
    for (const [position, part] of parts.entries()) {
      const { text, thought, functionCall, thoughtSignature: signature } = part;
      if (functionCall) this.#call(camel(functionCall), position);
      else if (typeof text === 'string') this.history[thought ? 'reasoning' : 'text'](text);
      else for (const name in part) if (!name.startsWith('thought')) this.translation.drop(`${PART}.${name}`);
      if (signature !== GEMINI_SIGNATURE_BYPASS) this.history.signature(signature, `${PART}.thoughtSignature`);
    }
  }

  read(contents: JsonObject[]): void {
    let previous: unknown;
    for (const { role, parts: given } of contents) {
      const parts = objectsAt(listed(given), 'contents[].parts', this.#index).map(camel);
      if (role === 'model') this.#model(parts, previous === role);
      else if (!role || role === 'user' || role === 'function' || role === 'tool') this.#user(parts);
      else invalid(`contents[${this.#index}].role`, 'must be user or model.');
      previous = role;
      this.#index++;
    }
  }
}

/** The contents with Google's stand-in for each signature that the gateway wrote. */
export function withoutSeals(contents: JsonObject[]): JsonObject[] {
  const unsealed = (given: JsonObject): JsonObject | undefined => {
    const part = camel(given);
    if (!isSeal(part.thoughtSignature)) return given;
    return compact({ ...part, thoughtSignature: part.functionCall ? GEMINI_SIGNATURE_BYPASS : undefined });
  };
  return contents.map((content) => ({ ...content, parts: asObjects(listed(content.parts)).map(unsealed) }));
}
