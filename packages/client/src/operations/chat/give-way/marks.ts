// Refusals of what stands on a message or a tool without being its content: markers, flags and replayed reasoning.
import type { Adjust, AssistantMessage, ChatRequest, JsonObject } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { mapSchema, rewriteTools, withoutKeywords } from '@hermes/provider-core/schema';
import { hashId } from '../repair/call-ids.js';
import { signatureOf } from '../repair/replay.js';
import type { Concession, Refusal } from './concession.js';

/** The keys that may go, with the path that `adjustments` gives and the words that servers have for them. */
const MARKS: [key: string, shownAs: string, words: RegExp][] = [
  ['cache_control', 'messages', /cache.?control|(prompt|context).cach(e\b|ing)/],
  ['cachePoint', 'messages', /cache.?point|cache.?control|prompt.cach/],
  ['strict', 'tools', /\bstrict\b/],
  ['reasoning_content', 'messages', /reasoning.?content/],
  ['reasoning_details', 'messages', /reasoning.?details/],
  ['thinking_blocks', 'messages', /thinking_blocks/],
  ['provider_specific_fields', 'messages', /provider_specific_fields/],
  ['extra_content', 'messages', /extra_content/],
  ['detail', 'messages', /image.{0,40}\bdetail\b|\bdetail\b.{0,40}image/],
];
/** What lies under these is the caller's data or schema, where the same keys mean something else. */
const CALLERS_OWN = /schema|^(parameters|args|arguments|response|json|text|metadata)$|format/i;

/** `value` without `key` at any depth. A list item that held nothing else goes too. It is `value` if nothing changes. */
function withoutKey(value: unknown, key: string): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => withoutKey(item, key));
    if (items.every((item, i) => item === value[i])) return value;
    return items.filter((item, i) => item === value[i] || Object.keys(item as object).length);
  }
  if (!isObject(value)) return value;
  let copy = value[key] === undefined ? value : withoutKeywords(value, key);
  for (const [name, item] of Object.entries(copy)) {
    const inner = CALLERS_OWN.test(name) || (name === 'input' && !Array.isArray(item)) ? item : withoutKey(item, key);
    if (inner !== item) copy = { ...copy, [name]: inner };
  }
  return copy;
}

/** Makes a concession hold only for requests in which `part` gives the same as in this one. */
export function onlyFor(
  request: ChatRequest,
  part: (request: ChatRequest) => unknown,
  concession: Concession,
): Concession {
  const print = (one: ChatRequest): string => hashId(JSON.stringify(part(one)) ?? '', 12);
  const refused = print(request);
  return { ...concession, key: `${concession.key} ${refused}`, holdsFor: (later) => print(later) === refused };
}

export const opening = ({ messages }: ChatRequest): unknown => messages.slice(0, 2);
const toolsOf = ({ tools }: ChatRequest): unknown => tools;
const firstSigned = ({ messages }: ChatRequest): unknown =>
  messages.find((message) => signatureOf(message as AssistantMessage));

/** A server that wants each turn's reasoning back, where we sent none. */
const ECHO: Concession = {
  key: 'echo reasoning',
  rules: { echoesReasoning: true },
  history(history, adjust) {
    if (history.messages.some(({ role }) => role === 'assistant'))
      adjust('messages', 'changed', 'the server wants reasoning on every assistant turn');
    return history;
  },
};

export function findMarks({ body, request, complaint: { subject } }: Refusal): Concession[] {
  if (/reasoning.?content/.test(subject) && /missing|passed back|required|must (include|contain|have)/.test(subject))
    return [ECHO];
  return MARKS.filter(([key, , words]) => words.test(subject) && withoutKey(body, key) !== body).map(
    ([key, shownAs]) => {
      function edit(later: JsonObject, adjust: Adjust): JsonObject {
        const cleared = withoutKey(later, key) as JsonObject;
        if (cleared !== later) adjust(shownAs, 'changed', `the server refused ${key}, so it is left out`);
        return cleared;
      }
      const concession = { key, body: edit };
      // A complaint about how one request uses the key must not take it from every other caller.
      const aboutUse = /maximum|empty|mixed|too many|schema|required|additionalproperties/.test(subject);
      return aboutUse ? onlyFor(request, key === 'strict' ? toolsOf : opening, concession) : concession;
    },
  );
}

/** Answers a refusal of signed reasoning, such as another account's. The lesson holds for that conversation alone. */
export function findSignatures({ request, complaint: { text } }: Refusal): Concession[] {
  const about =
    /signature|encrypted.content|thinking.{0,40}block|reasoning.?(details|content|opaque)|\brs_\w|type .reasoning/.test(
      text,
    );
  return about && firstSigned(request)
    ? [onlyFor(request, firstSigned, { key: 'signatures', dropsSignatures: true })]
    : [];
}

/** A server that compiles schemas to a grammar fails on some patterns. The tools and their shapes stay. */
export function findPatterns({ request, complaint: { text } }: Refusal): Concession[] {
  if (!request.tools?.length || !/(parsing|parse) grammar|json schema conversion failed/.test(text)) return [];
  const plain = (schema: JsonObject): JsonObject =>
    mapSchema(schema, (node) => withoutKeywords(node, 'pattern', 'format'));
  const tools: Concession['tools'] = (given, adjust) =>
    rewriteTools(given, plain, adjust, 'the server could not compile its patterns');
  return [onlyFor(request, toolsOf, { key: 'patterns', tools })];
}
