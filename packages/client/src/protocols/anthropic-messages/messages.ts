import type { JsonObject } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObjects, asString, compact, parseExact } from '@hermes/provider-core/json';
import {
  BLANK_PLACEHOLDER,
  type MediaPart,
  type Part,
  type ProtocolRequest,
  type TextPart,
  type Turn,
  textFromBase64,
} from '@hermes/provider-core/protocol';
import { mapList } from '../../call/map-list.js';
import { pairServerTools } from './server-pairs.js';

function mediaBlock({ type, path, mediaType, base64, url, fileId, filename }: MediaPart): JsonObject {
  if (type === 'audio') refuse(path, 'is audio, which the Messages protocol cannot carry.');
  let source: JsonObject = url ? { type: 'url', url } : { type: 'file', file_id: fileId };
  if (base64 !== undefined) source = { type: 'base64', media_type: mediaType, data: base64 };
  if (type === 'image') return { type, source };
  if (base64 !== undefined && mediaType !== 'application/pdf') {
    if (!/^text\/|json$/.test(mediaType))
      refuse(path, `is ${mediaType}, but the Messages protocol takes only PDF and text documents.`);
    source = { type: 'text', media_type: 'text/plain', data: decodeText(base64, path) };
  }
  return filename ? { type: 'document', source, title: filename } : { type: 'document', source };
}

function decodeText(base64: string, path: string): string {
  try {
    return textFromBase64(base64);
  } catch {
    return refuse(path, 'is not valid base64.');
  }
}

/** A citation comes with the id of its file, which is refused on the way back. */
function citationsOf({ data }: TextPart): JsonObject | undefined {
  if (!data?.citations) return undefined;
  const citations = asObjects(data.citations).map(({ file_id: _, ...citation }) => citation);
  return citations.length ? { citations } : undefined;
}

function bareBlock(part: Part): JsonObject {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text, ...citationsOf(part) };
    case 'native':
      return part.data;
    case 'tool_call': {
      const block = { type: 'tool_use', id: part.id, name: part.name, input: parseExact(part.arguments) };
      const { caller, toolset_name } = part.data ?? {};
      return part.data ? { ...block, ...compact({ caller, toolset_name }) } : block;
    }
    case 'tool_result': {
      const [first] = part.content;
      const content = first?.type === 'text' && part.content.length === 1 ? first.text : part.content.map(toBlock);
      // A failed result that holds anything but text draws a 400.
      const failed = part.isError && part.content.every(({ type }) => type === 'text') && { is_error: true };
      return { type: 'tool_result', tool_use_id: part.id, content, ...failed };
    }
    default:
      return mediaBlock(part);
  }
}

export function toBlock(part: Part): JsonObject {
  const block = bareBlock(part);
  return part.cache ? { ...block, cache_control: part.cache } : block;
}

const isThinking = (block: JsonObject | undefined): boolean =>
  block?.type === 'thinking' || block?.type === 'redacted_thinking';

function assistantBlocks(parts: Part[], last: boolean, { rules, adjust }: ProtocolRequest): JsonObject[] {
  for (const part of parts) if ('path' in part) refuse(part.path, 'is media, which only a user turn can hold.');
  let blocks = mapList(parts, toBlock);
  if (rules.family === 'claude' && blocks.some((block) => block.type === 'thinking' && !block.signature)) {
    adjust('messages', 'dropped', 'Claude refuses thinking that has no signature');
    blocks = blocks.filter((block) => block.type !== 'thinking' || block.signature);
  }
  const end = blocks.at(-1);
  if (!end || isThinking(end)) {
    adjust('messages', 'added', 'a turn cannot end with thinking, so it gets a placeholder');
    blocks.push({ type: 'text', text: BLANK_PLACEHOLDER });
  } else if (last && end.type === 'text' && end.text !== asString(end.text).trimEnd()) {
    adjust('messages', 'changed', 'a final assistant turn cannot end with white space');
    end.text = asString(end.text).trimEnd();
  }
  return blocks;
}

const toolsetOf = (part: Part): unknown => part.type === 'tool_call' && part.data?.toolset_name;

/** The result of a call from a toolset, such as the browser's, must name that toolset too. */
function userBlocks(parts: Part[], before: Turn | undefined): JsonObject[] {
  const blocks = mapList(parts, toBlock);
  if (!before?.parts.some(toolsetOf)) return blocks;
  const toolsets = new Map<unknown, unknown>(before.parts.map((part) => ['id' in part && part.id, toolsetOf(part)]));
  return blocks.map((block) => {
    const toolset_name = toolsets.get(block.tool_use_id);
    return toolset_name ? { ...block, toolset_name } : block;
  });
}

export function toMessages(turns: Turn[], request: ProtocolRequest): JsonObject[] {
  return mapList(pairServerTools(turns, request.adjust), ({ role, parts }, i) => ({
    role,
    content:
      role === 'assistant' ? assistantBlocks(parts, i === turns.length - 1, request) : userBlocks(parts, turns[i - 1]),
  }));
}
