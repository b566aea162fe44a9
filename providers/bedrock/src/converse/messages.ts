import type { CacheControl, JsonObject } from '@hermes/provider-core';
import { parseExact } from '@hermes/provider-core/json';
import type {
  Conversation,
  MediaPart,
  Part,
  ProtocolRequest,
  ToolResultPart,
  Turn,
} from '@hermes/provider-core/protocol';
import { blockNote } from '@hermes/provider-core/protocol';
import { addCachePoint } from './cache-points.js';
import { mediaEncoder } from './media.js';
import type { BlockKind, Traits } from './traits.js';

interface Message {
  role: Turn['role'];
  content: JsonObject[];
}

/** A block, and the cache marker of the part that it came from. */
type Marked = [block: JsonObject, cache?: CacheControl];

const kindOf = (block: JsonObject): BlockKind => Object.keys(block)[0] as BlockKind;

/** Calls and results as plain text, with a result's media after it. */
function withoutToolBlocks(part: Part): Part[] {
  const { cache } = part;
  if (part.type === 'tool_call') return [{ type: 'text', text: `[Called ${part.name} with ${part.arguments}]`, cache }];
  if (part.type === 'native' && (part.data.toolUse || part.data.toolResult))
    return [{ type: 'text', text: blockNote(part.data) }];
  if (part.type !== 'tool_result') return [part];
  const last = part.content.length - 1;
  const content = part.content.map((item, i) => (i === last && cache ? { ...item, cache } : item));
  return [{ type: 'text', text: `[Result of ${part.name}]` }, ...content];
}

/** The `system` and `messages` of a request. Converse refuses tool blocks unless the request `hasTools`. */
export function encodeConversation(
  { system, turns }: Conversation,
  request: ProtocolRequest,
  traits: Traits,
  hasTools: boolean,
): { system: JsonObject[]; messages: Message[] } {
  const { adjust } = request;
  const encodeMedia = mediaEncoder(request, traits);

  function withCachePoints(marked: Marked[]): JsonObject[] {
    const blocks: JsonObject[] = [];
    for (const [block, cache] of marked) {
      blocks.push(block);
      addCachePoint(blocks, cache, traits, adjust);
    }
    return blocks;
  }

  function encodePart(part: Exclude<Part, ToolResultPart>, role: Turn['role']): JsonObject {
    if (part.type === 'text') {
      const { text, data } = part;
      return data?.citations && text
        ? { citationsContent: { content: [{ text }], citations: data.citations } }
        : { text };
    }
    if (part.type === 'native') return part.data;
    if (part.type !== 'tool_call') return encodeMedia(part, role === 'user');
    // A name that a model once made up must not fail every later turn.
    const name = part.name.replace(/[^\w-]/g, '_').slice(0, 64);
    if (name !== part.name) adjust('messages', 'changed', `the call ${part.id} is renamed to ${name}, a legal name`);
    return { toolUse: { toolUseId: part.id, name, input: parseExact(part.arguments) } };
  }

  function encodeResult({ id, content, isError }: ToolResultPart, displaced: Marked[]): JsonObject {
    const inside = (part: MediaPart): JsonObject => {
      const block = encodeMedia(part, true);
      if (block.text || traits.inResults.includes(kindOf(block))) return block;
      adjust(part.path, 'moved', `this model takes no ${kindOf(block)} inside a tool result`);
      displaced.push([block]);
      return { text: `[The ${kindOf(block)} follows.]` };
    };
    const blocks = content.map((part) => (part.type === 'text' ? { text: part.text } : inside(part)));
    // Models other than Claude and Nova answer 400 to a status.
    const takesStatus = request.rules.family === 'claude' || request.model.includes('nova');
    return { toolResult: { toolUseId: id, content: blocks, ...(isError && takesStatus && { status: 'error' }) } };
  }

  function encodeTurn({ role, parts }: Turn): Message[] {
    const results: Marked[] = [];
    const rest: Marked[] = [];
    for (const part of hasTools ? parts : parts.flatMap(withoutToolBlocks)) {
      if (part.type !== 'tool_result') rest.push([encodePart(part, role), part.cache]);
      else results.push([encodeResult(part, rest), part.cache]);
    }
    if (rest.some(([block]) => block.document) && !rest.some(([block]) => block.text)) {
      adjust('messages', 'added', 'a document needs text in the same turn');
      rest.unshift([{ text: 'See the attached document.' }]);
    }
    if (results.length === 0 || rest.every(([block]) => traits.besideResults.includes(kindOf(block)))) {
      return [{ role, content: withCachePoints([...results, ...rest]) }];
    }
    adjust(
      'messages',
      'added',
      'an assistant turn parts tool results from content that this model refuses beside them',
    );
    return [
      { role, content: withCachePoints(results) },
      { role: 'assistant', content: [{ text: 'I have the tool results.' }] },
      { role, content: withCachePoints(rest) },
    ];
  }

  if (!hasTools && turns.some(({ parts }) => parts.some((part) => withoutToolBlocks(part)[0] !== part))) {
    adjust('messages', 'changed', 'tool calls and results become text, since the request offers no tools');
  }
  return {
    system: withCachePoints(system.map(({ text, cache }) => [{ text }, cache])),
    messages: turns.flatMap(encodeTurn),
  };
}
