import type { ContentPart, JsonObject } from '@hermes/provider-core';
import { contentText } from '@hermes/provider-core/hooks';
import { asObject, asObjects, asString, stringifyExact } from '@hermes/provider-core/json';
import { invalid, objectsAt, stringAt } from '../reading/fields.js';
import { type History, mediaPart, textPart } from '../reading/history.js';
import type { Translation } from '../reading/translation.js';
import { isSeal } from '../seal.js';

const CONTENT = 'messages[].content';
/** Claude Code's first system block. It differs from call to call, which would spoil another vendor's prompt cache. */
const BILLING_LINE = 'x-anthropic-billing-header:';

/** Reads the `system` and `messages` of a request into a history. */
export class MessagesReader {
  #index = 0;

  constructor(
    private readonly history: History,
    private readonly translation: Translation,
  ) {}

  #blocks(content: unknown, path = CONTENT): JsonObject[] {
    const blocks =
      typeof content === 'string' ? [{ type: 'text', text: content }] : objectsAt(content, path, this.#index);
    if (blocks.some((block: JsonObject) => block.cache_control))
      this.translation.drop('cache_control', 'the client places its own markers, for a target that needs them');
    return blocks;
  }

  #attachment({ type, source: given, title }: JsonObject): ContentPart[] {
    const source = asObject(given);
    const heading = asString(title) ? [textPart(asString(title))] : [];
    if (source.type === 'text') return [...heading, textPart(asString(source.data))];
    if (source.type === 'content') return [...heading, ...this.#parts(source.content, 2)];
    if (source.type === 'base64' || source.type === 'url') {
      const url =
        source.type === 'url' ? source.url : `data:${asString(source.media_type)};base64,${asString(source.data)}`;
      return [mediaPart(asString(url), type === 'image')];
    }
    this.translation.cannot(`A source of type "${asString(source.type)}"`);
    return [];
  }

  #part(block: JsonObject, depth: number): ContentPart | ContentPart[] {
    switch (block.type) {
      case 'text':
        return textPart(stringAt(block.text, `${CONTENT}: text`, this.#index));
      case 'image':
      case 'document':
        return depth < 2 || block.type === 'image' ? this.#attachment(block) : [];
      case 'search_result': {
        const texts = asObjects(block.content).map(({ text }) => asString(text));
        return textPart([`${asString(block.title)} (${asString(block.source)})`, ...texts].join('\n'));
      }
      case 'tool_reference':
        return textPart(`The tool ${asString(block.tool_name)} is now available.`);
      default:
        this.translation.drop(`${CONTENT}[] (${asString(block.type)})`);
        return [];
    }
  }

  #parts(content: unknown, depth = 1): ContentPart[] {
    return this.#blocks(content).flatMap((block) => this.#part(block, depth));
  }

  #user(content: unknown): void {
    const parts: ContentPart[] = [];
    let hasResult = false;
    for (const block of this.#blocks(content)) {
      if (block.type !== 'tool_result') {
        const part = this.#part(block, 0);
        if (Array.isArray(part)) for (const one of part) parts.push(one);
        else parts.push(part);
        continue;
      }
      hasResult = true;
      const id = stringAt(block.tool_use_id, `${CONTENT}: tool_use_id`, this.#index);
      const output = typeof block.content === 'string' ? block.content : this.#parts(block.content);
      this.history.result(id, output, block.is_error === true);
    }
    if (parts.length || !hasResult) this.history.user(parts);
  }

  #assistant(content: unknown): void {
    const { history } = this;
    for (const block of this.#blocks(content)) {
      if (block.type === 'text') history.text(stringAt(block.text, `${CONTENT}: text`, this.#index));
      else if (block.type === 'tool_use') {
        const id = stringAt(block.id, `${CONTENT}: id`, this.#index);
        history.call(id, stringAt(block.name, `${CONTENT}: name`, this.#index), stringifyExact(block.input ?? {}));
      } else if (block.type === 'thinking' || block.type === 'redacted_thinking') {
        history.reasoning(asString(block.thinking));
        history.signature(block.signature ?? block.data, `${CONTENT}[].signature`);
      } else if (block.type === 'compaction') history.text(asString(block.content));
      else this.translation.drop(`${CONTENT}[] (${asString(block.type)})`);
    }
  }

  read(system: unknown, messages: JsonObject[]): void {
    for (const { text } of this.#blocks(system, 'system')) {
      if (asString(text).startsWith(BILLING_LINE)) this.translation.drop('system[0]', "it is for Anthropic's billing");
      else this.history.system(asString(text));
    }
    for (const { role, content, output_config: settings } of messages) {
      if (settings) this.translation.drop('messages[].output_config');
      if (role === 'system') this.history.system(contentText(this.#parts(content), '\n\n'));
      else if (role !== 'user' && role !== 'assistant')
        invalid(`messages[${this.#index}].role`, 'must be user or assistant.');
      else if (typeof content === 'string') this.history[role === 'user' ? role : 'text'](content);
      else if (role === 'user') this.#user(content);
      else this.#assistant(content);
      this.#index++;
    }
  }
}

/** The messages without the thinking that the gateway wrote, whose signatures no vendor would accept. */
export function withoutSeals(messages: JsonObject[]): JsonObject[] {
  return messages.flatMap<JsonObject>((message) => {
    if (message.role !== 'assistant' || !Array.isArray(message.content)) return message;
    const content = asObjects(message.content).filter((block) => !isSeal(block.signature));
    return content.length ? { ...message, content } : [];
  });
}
