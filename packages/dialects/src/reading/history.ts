import type { AssistantMessage, ChatMessage, ContentPart, JsonObject, MessageContent } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { asObject, asString, isObject } from '@hermes/provider-core/json';
import { EMPTY_SEAL, isSeal, signedFields, unseal } from '../seal.js';
import type { Translation } from './translation.js';

export const textPart = (text: string): ContentPart => ({ type: 'text', text });

/** An image or a document, by its `data:` URL or its address. */
export function mediaPart(url: string, isImage: boolean, filename?: string): ContentPart {
  if (isImage) return { type: 'image_url', image_url: { url } };
  return { type: 'file', file: { file_data: url, filename: filename || 'document.pdf' } };
}

/** Text alone becomes one string, which is the only form that every server takes. */
function plain(content: MessageContent): MessageContent {
  if (typeof content === 'string') return content;
  let text = '';
  for (const part of content) {
    if (part.type !== 'text') return content;
    text += text ? `\n\n${part.text}` : part.text;
  }
  return text;
}

/** Builds a Chat Completions history from the blocks of another dialect, in the order in which they come. */
export class History {
  /** Whether the gateway wrote any of the history, and whether a target of the caller's own protocol signed that. */
  sealed: 'no' | 'foreign' | 'own protocol' = 'no';
  readonly #messages: ChatMessage[] = [];
  readonly #system: string[] = [];
  #answered = false;
  #turn: AssistantMessage | undefined;
  #texts: string[] = [];
  #seal: JsonObject | undefined;

  /** `separator` stands between the texts of one assistant turn. */
  constructor(
    private readonly apiMode: string,
    private readonly translation: Translation,
    private readonly separator = '',
  ) {}

  /** Many chat templates take one system message, at the start. Moving a later one there would spoil the prompt cache. */
  system(text: string): void {
    if (!text) return;
    if (this.#answered) {
      this.translation.note('system', 'changed', 'a system message after a reply goes as a tagged user message');
      this.user(`<system>\n${text}\n</system>`);
      return;
    }
    if (this.#messages.length) this.translation.note('system', 'moved', 'system text goes before the first user turn');
    this.#system.push(text);
  }

  user(content: MessageContent): void {
    this.endTurn();
    this.#messages.push({ role: 'user', content: plain(content) });
  }

  /** Most protocols cannot mark a result as `failed`, so its text says so too. */
  result(id: string, content: MessageContent, failed = false): void {
    this.endTurn();
    const message = { role: 'tool', tool_call_id: id, content: plain(content) } as const;
    if (!failed) this.#messages.push(message);
    else
      this.#messages.push({
        ...message,
        content: plain([textPart('Error:'), ...contentParts(content)]),
        is_error: true,
      });
  }

  #assistant(): AssistantMessage {
    this.#answered = true;
    this.#turn ??= { role: 'assistant', content: null };
    return this.#turn;
  }

  text(text: string): void {
    this.#assistant();
    if (text) this.#texts.push(text);
  }

  reasoning(text: string): void {
    const turn = this.#assistant();
    if (text) turn.reasoning_content = (turn.reasoning_content ?? '') + text;
  }

  call(id: string, name: string, args: string): void {
    const turn = this.#assistant();
    turn.tool_calls ??= [];
    turn.tool_calls.push({ id, type: 'function', function: { name, arguments: args } });
  }

  /** Takes the value of the dialect's opaque field. Of a turn's seals, the last is the most complete. */
  signature(value: unknown, path: string): void {
    if (!value) return;
    if (!isSeal(value)) {
      this.translation.drop(path, 'only its issuer can verify it');
      return;
    }
    this.#assistant();
    if (this.sealed === 'no') this.sealed = 'foreign';
    if (value !== EMPTY_SEAL) this.#seal = unseal(value);
  }

  #restore(turn: AssistantMessage, { signed, calls, reasoning, text }: JsonObject): void {
    Object.assign(turn, signedFields(signed));
    if (asObject(turn._hermes).apiMode === this.apiMode) this.sealed = 'own protocol';
    if (asString(reasoning)) turn.reasoning_content = asString(reasoning);
    if (asString(text) && !this.#texts.length) this.#texts.push(asString(text));
    if (!Array.isArray(calls)) return;
    for (const [i, call] of (turn.tool_calls ?? []).entries()) if (isObject(calls[i])) call.extra_content = calls[i];
  }

  endTurn(): void {
    const turn = this.#turn;
    if (!turn) return;
    if (this.#seal) this.#restore(turn, this.#seal);
    // The steps of a signed turn count its characters.
    turn.content = this.#texts.join(turn._hermes?.steps ? '' : this.separator) || (turn.tool_calls ? null : '');
    this.#messages.push(turn);
    this.#turn = undefined;
    this.#texts = [];
    this.#seal = undefined;
  }

  finish(): ChatMessage[] {
    this.endTurn();
    if (this.#system.length) this.#messages.unshift({ role: 'system', content: this.#system.join('\n\n') });
    return this.#messages;
  }
}
