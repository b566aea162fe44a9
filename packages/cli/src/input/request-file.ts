import type { JsonObject } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { readTextFile } from '@hermes/provider-core/node';
import { refuse } from '../failure.js';
import { oneLine } from '../terminal/text.js';
import { MAX_INPUT_BYTES, readStdin } from './stdin.js';

function parse(text: string, name: string): unknown {
  try {
    // `parseExact` keeps every digit of a long seed or id, and `JSON.parse` says what is wrong with the text.
    return parseExact(text) ?? JSON.parse(text);
  } catch (error) {
    const problem = messageOf(error).replace(/at position (\d+).*/, (_, at) => {
      const lines = text.slice(0, Number(at)).split(/\r\n?|\n/);
      return `at line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
    });
    return refuse(`${name} is not valid JSON: ${oneLine(problem.replace(/ is not valid JSON$/, ''))}`);
  }
}

/** A Chat Completions body from a file, or from standard input for `-`. The client judges its fields. */
export async function readRequestFile(file: string): Promise<JsonObject> {
  const name = file === '-' ? 'Standard input' : file;
  const text = file === '-' ? await readStdin() : readTextFile(file, MAX_INPUT_BYTES);
  if (text === undefined) refuse(`There is no file at ${file}.`);
  const body = text.trim() ? parse(text, name) : undefined;
  if (isObject(body)) return body;
  return refuse(`${name} must hold one JSON object, such as {"messages": [{"role": "user", "content": "Hi"}]}.`);
}
