// A server that fails to parse a model's tool call passes it on as text, in the markup of the model's chat template.
import { type JsonObject, ProviderError, type Tool } from '@hermes/provider-core';
import { asObject, asString, isObject, parseExact } from '@hermes/provider-core/json';

interface WrittenCall {
  name: string;
  input: JsonObject;
}

/** How such markup begins. */
export const CALL_TAGS = ['<function=', '<tool_call>', '<minimax:tool_call>', '<function_calls>', '<invoke name='];

/** Tags that only group calls. Models often leave out one of a pair. */
const OPENING_GROUP = /^\s*<(tool_call|minimax:tool_call|function_calls)>/;
const CLOSING_GROUP = /<\/(tool_call|minimax:tool_call|function_calls)>$/;
const BETWEEN_GROUPS = /<\/tool_call>\s*<tool_call>/;
const FIRST_NAME = /^\s*(?:<function=|<invoke name="|[[{\s]*(?:"function":[{\s]*)?"name":\s*")?([\w.:/-]+)/;

/** What `read` makes of each element, if the text is nothing but elements that `read` accepts. */
function elements<T>(
  text: string,
  tag: string,
  read: (name: string, inside: string) => T | undefined,
): T[] | undefined {
  const pieces = text.split(`</${tag}>`);
  if (pieces.pop()?.trim()) return undefined;
  const opening = new RegExp(`^\\s*<${tag}(?:=([^<>]*)| name="([^<>"]*)")>`);
  const found = pieces.map((piece) => {
    const match = opening.exec(piece);
    return match ? read(match[1] ?? match[2] ?? '', piece.slice(match[0].length)) : undefined;
  });
  return found.every((each) => each !== undefined) ? found : undefined;
}

/**
 * The calls in a text that is nothing but markup for the offered tools. Such markup that cannot be read is an error.
 * `originalNames` gives the caller's name for each tool that has another on the wire.
 */
export function callsInMarkup(
  text: string,
  tools: readonly Tool[],
  originalNames?: ReadonlyMap<string, string>,
): WrittenCall[] | undefined {
  const offered = (name: string): Tool | undefined =>
    tools.find(({ function: tool }) => tool && (tool.name === name || originalNames?.get(tool.name) === name));

  function toCall(name: string, input: unknown): WrittenCall | undefined {
    const value = typeof input === 'string' ? parseExact(input) : input;
    return offered(name) && isObject(value) ? { name, input: value } : undefined;
  }

  function readFunction(name: string, inside: string): WrittenCall | undefined {
    const properties = asObject(offered(name)?.function.parameters?.properties);
    const entries = elements(inside, 'parameter', (key, given) => {
      // Templates put each value on lines of its own, and write a string without quotes.
      const value = given.replace(/^\n|\n$/g, '');
      const { type, anyOf } = asObject(properties[key]);
      const parsed = JSON.stringify([type ?? anyOf ?? 'string']).includes('"string"') ? value : parseExact(value);
      return [key, parsed === undefined ? value : parsed];
    });
    return toCall(name, entries ? Object.fromEntries(entries) : inside);
  }

  function readJson(given: unknown): WrittenCall | undefined {
    const { name, arguments: input, parameters } = asObject(asObject(given).function ?? given);
    return toCall(asString(name), input ?? parameters ?? {});
  }

  /** GLM writes the bare name, then a key and a value for each argument. */
  function readPairs(group: string): WrittenCall | undefined {
    const [head = '', name = ''] = /^\s*([\w.:/-]+)\s*(?=<arg_key>|$)/.exec(group) ?? [];
    const pairs = group.slice(head.length).replace(/<arg_key>([^<>]*)<\/arg_key>\s*<arg_value>/g, '<parameter=$1>');
    return readFunction(name, pairs.replaceAll('</arg_value>', '</parameter>'));
  }

  function readGroup(group: string): (WrittenCall | undefined)[] {
    const json = parseExact(group);
    if (json !== undefined) return [json].flat().map(readJson);
    return elements(group, 'function', readFunction) ?? elements(group, 'invoke', readFunction) ?? [readPairs(group)];
  }

  const whole = text.trim();
  if (!CALL_TAGS.some((tag) => whole.startsWith(tag))) return undefined;
  const groups = whole.replace(OPENING_GROUP, '').replace(CLOSING_GROUP, '').split(BETWEEN_GROUPS);
  const calls = groups.flatMap(readGroup);
  if (calls.length && calls.every((call) => call !== undefined)) return calls;
  const isOnlyMarkup = /(<\/[\w:]+>|["}\]])$/.test(whole) && !/<\/(tool_call|function)>\s*[^<\s]/.test(whole);
  if (isOnlyMarkup && groups.every((group) => offered(FIRST_NAME.exec(group)?.[1] ?? '')))
    throw new ProviderError('invalid_response', 'The model wrote a tool call as text, and it cannot be read.', {
      text,
    });
  return undefined;
}
