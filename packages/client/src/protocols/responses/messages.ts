import type { JsonObject } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { compact, isObject } from '@hermes/provider-core/json';
import { blockNote, type MediaPart, type Part, type TextPart, type Turn } from '@hermes/provider-core/protocol';
import { toAnswer } from './client-actions.js';

function inputPart(part: TextPart | MediaPart): JsonObject | undefined {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.type === 'audio') refuse(part.path, 'is audio, which the Responses protocol cannot carry.');
  const data = part.base64 === undefined ? undefined : `data:${part.mediaType};base64,${part.base64}`;
  if (part.type === 'image') {
    return compact({
      type: 'input_image',
      image_url: data ?? part.url,
      file_id: part.fileId,
      detail: part.detail ?? 'auto',
    });
  }
  // Inline data is refused without a file name.
  const filename = data && (part.filename ?? 'document.pdf');
  return compact({ type: 'input_file', filename, file_data: data, file_url: part.url, file_id: part.fileId });
}

/** Messages, reasoning and function calls go back without their ids, which name stored state and draw a 404 when nothing was stored. */
function assistantItem(part: Part): JsonObject {
  if (part.type === 'native') {
    // Only a screenshot can answer such a call, and one without an answer is refused.
    return part.data.type === 'computer_call' ? assistantItem({ type: 'text', text: blockNote(part.data) }) : part.data;
  }
  if (part.type === 'text') {
    const { annotations, ...rest } = part.data ?? {};
    const content = [compact({ type: 'output_text', text: part.text, annotations })];
    return { type: 'message', role: 'assistant', content, ...rest };
  }
  if (part.type !== 'tool_call') refuse((part as MediaPart).path, 'is media, which only a user turn can hold.');
  if (isObject(part.data?.block)) return part.data.block;
  const item = { type: 'function_call', call_id: part.id, name: part.name, arguments: part.arguments };
  const { namespace, caller, thought_signature } = part.data ?? {};
  return { ...item, ...compact({ namespace, caller, thought_signature }) };
}

export function toInput(turns: Turn[]): JsonObject[] {
  const items: JsonObject[] = [];
  /** The calls that are not of functions, by id. */
  const actions = new Map<string, JsonObject>();
  for (const { role, parts } of turns) {
    if (role === 'assistant') {
      for (const part of parts) {
        items.push(assistantItem(part));
        if (part.type === 'tool_call' && isObject(part.data?.block)) actions.set(part.id, part.data.block);
      }
      // A reasoning item is refused without an item after it.
      if (items.at(-1)?.type === 'reasoning') items.push(assistantItem({ type: 'text', text: '' }));
      continue;
    }
    const content: unknown[] = [];
    for (const part of parts) {
      if (part.type === 'tool_result') {
        const [first] = part.content;
        const output = first?.type === 'text' && part.content.length === 1 ? first.text : part.content.map(inputPart);
        const action = actions.get(part.id);
        const answer =
          action && toAnswer(action, part.content.map((each) => (each.type === 'text' ? each.text : '')).join(''));
        items.push(answer ?? { type: 'function_call_output', call_id: part.id, output });
      } else if (part.type !== 'native' && part.type !== 'tool_call') {
        content.push(inputPart(part));
      }
    }
    if (content.length) items.push({ role: role === 'system' ? 'developer' : role, content });
  }
  return items;
}
