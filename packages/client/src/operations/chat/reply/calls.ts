import type { JsonObject, ToolCall } from '@hermes/provider-core';
import { isObject, parseExact, parseJson } from '@hermes/provider-core/json';

/** A call whose arguments may still be arriving. */
export interface OpenCall {
  id: string;
  /** Whether `id` is ours, so that the server's may still replace it. */
  minted: boolean;
  name: string;
  text: string;
  /** The text of arguments that the server parsed. They carry no sign of having been cut off. */
  parsed?: string;
  /** Where the latest fragment that could be the arguments over again begins in `text`. */
  restart?: number;
  signed?: JsonObject;
  abandoned?: true;
}

/** Adds a fragment of the arguments, unless it only repeats them whole, as some servers do at the end. */
export function addFragment(call: OpenCall, fragment: string): boolean {
  if (call.text && fragment.trimStart()[0] === '{') {
    if (fragment === call.text && isObject(parseJson(fragment))) return false;
    call.restart = call.text.length;
  }
  call.text += fragment;
  return true;
}

/** JSON text that is the same in whatever order the keys were written. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each) =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );

/** Of text that is not JSON, the second half if the first is only its beginning, its equal or an empty object. */
function withoutRepeat({ text, restart }: OpenCall): string {
  for (const at of [restart ?? 0, text.length / 2]) {
    const [first, second] = [text.slice(0, at), text.slice(at)];
    const value = parseJson(second);
    if (!at || !isObject(value)) continue;
    const same = canonical(parseExact(first)) === canonical(parseExact(second));
    if (same || first === '{}' || second.startsWith(first)) return second;
  }
  return text;
}

/** The call as the caller gets it. `mayBeCut` says that the reply gave no sign that the call was complete. */
export function closeCall(call: OpenCall, mayBeCut: boolean): ToolCall {
  const { id, name, parsed } = call;
  let rawArguments = parsed ?? call.text;
  const empty = rawArguments.trim() === '' || rawArguments === 'null';
  let value = empty ? {} : parseExact(rawArguments, String);
  if (value === undefined && call.restart && !mayBeCut) {
    rawArguments = withoutRepeat(call);
    value = parseExact(rawArguments, String);
  }
  // JSON text that closes its object is complete, however the reply ended.
  if (isObject(value) && !(mayBeCut && (empty || parsed))) return { id, name, arguments: value, rawArguments };
  const broken = { id, name, arguments: undefined, rawArguments };
  if (!mayBeCut) return { ...broken, error: 'The arguments are not a JSON object.' };
  return { ...broken, error: 'The reply was cut off before these arguments were complete.', cutOff: true };
}
