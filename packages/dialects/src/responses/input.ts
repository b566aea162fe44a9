import type { ContentPart, JsonObject, MessageContent } from '@hermes/provider-core';
import { contentText } from '@hermes/provider-core/hooks';
import { asObjects, asString, stringifyExact } from '@hermes/provider-core/json';
import { Refusal } from '../failure.js';
import { freeformArguments } from '../freeform.js';
import { invalid, objectsAt, stringAt } from '../reading/fields.js';
import { type History, mediaPart, textPart } from '../reading/history.js';
import type { Translation } from '../reading/translation.js';
import { isSeal } from '../seal.js';
import { OWN_ID } from './items.js';
import { TOOL_SEARCH, type Toolbox } from './tools.js';

const OWN_ITEM = new RegExp(`${OWN_ID}_\\d+$`);
const WHOLE_WITHOUT_ID = /^(message|(function|custom_tool|tool_search)_call)$/;
const textsOf = (parts: unknown): string[] => asObjects(parts).map(({ text }) => asString(text));

/** The refusal of a field that names something stored. */
export function stateless(param: string, advice: string): Refusal {
  const message = `The gateway keeps no conversation, so ${param} cannot be used. ${advice}`;
  return new Refusal(400, 'unsupported_parameter', message, param);
}

/** Reads the `input` of a request into a history, and the tools that it holds into a toolbox. */
export class InputReader {
  #index = 0;

  constructor(
    private readonly history: History,
    private readonly toolbox: Toolbox,
    private readonly translation: Translation,
  ) {}

  #part(part: JsonObject): ContentPart | [] {
    const { type, file_id: fileId, filename, detail } = part;
    if (typeof (part.text ?? part.refusal) === 'string') return textPart(asString(part.text ?? part.refusal));
    if (type === 'input_audio') return part as ContentPart;
    if (type !== 'input_image' && type !== 'input_file') {
      this.translation.drop(`input[].content[] (${asString(type)})`);
      return [];
    }
    const url = asString(part.image_url ?? part.file_data ?? part.file_url);
    if (!url && fileId) return { type: 'file', file: { file_id: asString(fileId) } };
    if (!url) invalid(`input[${this.#index}]`, `holds an ${type} with no data, URL or file_id.`);
    if (type === 'input_image' && (detail === 'low' || detail === 'high'))
      return { type: 'image_url', image_url: { url, detail } };
    return mediaPart(url, type === 'input_image', asString(filename));
  }

  #content(content: unknown, path: string): MessageContent {
    if (typeof content === 'string') return content;
    const parts = objectsAt(content, path, this.#index);
    const only = parts.length === 1 ? parts[0]?.text : undefined;
    return typeof only === 'string' ? only : parts.flatMap((part) => this.#part(part));
  }

  #message({ role, content }: JsonObject): void {
    const parts = this.#content(content, 'input[].content');
    if (role === 'user') this.history.user(parts);
    else if (role === 'assistant') this.history.text(contentText(parts, ''));
    else if (role === 'system' || role === 'developer') this.history.system(contentText(parts, '\n\n'));
    else invalid(`input[${this.#index}].role`, 'must be user, assistant, system or developer.');
  }

  /** An item that the gateway wrote can be referred to only if the id of a later one holds the turn. */
  #reference(id: string, sealFollows: boolean): void {
    if (isSeal(id.slice(3))) this.history.signature(id.slice(3), 'input[].id');
    else if (!sealFollows || !OWN_ITEM.test(id))
      throw stateless('item_reference', 'Set store to false, and send each item whole.');
  }

  #item(item: JsonObject, sealFollows: boolean): void {
    const { history, toolbox } = this;
    const type = item.type ?? (item.role ? 'message' : item.id && 'item_reference');
    const callId = (): string => stringAt(item.call_id, 'input[].call_id', this.#index);
    const name = (): string => toolbox.nameOf(stringAt(item.name, 'input[].name', this.#index), item.namespace);
    if (type === 'message') this.#message(item);
    else if (type === 'function_call') history.call(callId(), name(), asString(item.arguments));
    else if (type === 'custom_tool_call') history.call(callId(), name(), freeformArguments(item.input));
    else if (type === 'function_call_output' || type === 'custom_tool_call_output')
      history.result(callId(), this.#content(item.output, 'input[].output'));
    else if (type === 'reasoning') {
      history.reasoning(textsOf(item.content).join('') || textsOf(item.summary).join('\n\n'));
      const inId = asString(item.id).slice(3);
      history.signature(isSeal(inId) ? inId : item.encrypted_content, 'input[].encrypted_content');
    } else if (type === 'item_reference') this.#reference(asString(item.id), sealFollows);
    else if (type === 'additional_tools') toolbox.add(item.tools, `input[${this.#index}].tools`);
    else if (type === 'tool_search_call' && item.call_id)
      history.call(callId(), toolbox.nameOf(TOOL_SEARCH), stringifyExact(item.arguments ?? {}));
    else if (type === 'tool_search_output') this.#found(item);
    else if (type === 'compaction' || type === 'compaction_trigger') this.translation.cannot(`A ${type} item`);
    else if (typeof type === 'string') this.translation.drop(`input[] (${type})`);
    else invalid(`input[${this.#index}]`, 'must have a type or a role.');
  }

  #found({ tools, call_id: id }: JsonObject): void {
    this.toolbox.add(tools, `input[${this.#index}].tools`);
    const names = asObjects(tools).flatMap(({ name, tools: inner }) =>
      inner ? asObjects(inner).map((tool) => this.toolbox.nameOf(asString(tool.name), name)) : asString(name),
    );
    const found = names.length ? `These tools are now available: ${names.join(', ')}.` : 'No tool was found.';
    if (id) this.history.result(asString(id), found);
  }

  read(items: JsonObject[]): void {
    const lastSeal = items.findLastIndex(({ type, id }) => type === 'item_reference' && isSeal(asString(id).slice(3)));
    for (const item of items) {
      this.#item(item, this.#index < lastSeal);
      this.#index++;
    }
  }
}

/** The input without the reasoning and the ids that the gateway wrote, which no vendor would accept. */
export function withoutOwnItems(items: JsonObject[]): JsonObject[] {
  const isOwn = ({ id }: JsonObject): boolean => typeof id === 'string' && OWN_ITEM.test(id);
  return items
    .filter((item) => !isSeal(item.encrypted_content) && (!isOwn(item) || WHOLE_WITHOUT_ID.test(asString(item.type))))
    .map((item) => (isOwn(item) ? { ...item, id: undefined } : item));
}
