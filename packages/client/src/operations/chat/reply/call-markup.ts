import type { JsonObject, Tool } from '@hermes/provider-core';
import { asObject, asString, isObject, parseExact } from '@hermes/provider-core/json';

interface WrittenCall {
  name: string;
  input: JsonObject;
}

/** What `read` makes of each element, if the text is nothing but elements that `read` accepts. */
function elements<T>(
  text: string,
  tag: string,
  read: (name: string, inside: string) => T | undefined,
): T[] | undefined {
  const pieces = text.split(`</${tag}>`);
  if (pieces.pop()?.trim()) return undefined;
  const opening = new RegExp(`^\\s*<${tag}(?:=([^<>]*))?>`);
  const found = pieces.map((piece) => {
    const match = opening.exec(piece);
    return match ? read(match[1] ?? '', piece.slice(match[0].length)) : undefined;
  });
  return found.every((each) => each !== undefined) ? found : undefined;
}

/** The calls in a text that is nothing but `<tool_call>` or `<function=name>` markup for the offered tools. */
export function callsInMarkup(text: string, tools: readonly Tool[]): WrittenCall[] | undefined {
  const offered = (name: string): Tool | undefined => tools.find((tool) => tool.function?.name === name);

  function readJson(name: string, input: unknown): WrittenCall | undefined {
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
    return readJson(name, entries ? Object.fromEntries(entries) : inside);
  }

  const wrapped = elements(text, 'tool_call', (_, inside) => {
    const { name, arguments: input, parameters } = asObject(parseExact(inside));
    const call = readJson(asString(name), input ?? parameters ?? {});
    return call ? [call] : elements(inside, 'function', readFunction);
  });
  const calls = wrapped?.flat() ?? elements(text, 'function', readFunction);
  return calls?.length ? calls : undefined;
}
