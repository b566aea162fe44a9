import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { type Document, isMap, isNode, isScalar, type Pair, stringify, type YAMLMap } from 'yaml';

/** The changes to the `model` section, by the keys that the file uses. */
export interface ModelChange {
  section: string;
  /** The whole section as it must read afterwards. */
  value: JsonObject;
}

type Splice = [start: number, end: number, text: string];

/** A value on one line. Hermes Agent reads YAML 1.1, where `no` is false, so text is quoted if either version needs it. */
function scalar(value: unknown): string {
  const plain = (version: '1.1' | '1.2'): boolean => stringify([value], { lineWidth: 0, version }) === `- ${value}\n`;
  return plain('1.1') && plain('1.2') ? String(value) : JSON.stringify(value);
}

const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;
const endOf = (node: unknown): number => (isNode(node) && node.range?.[1]) || 0;
const lineStart = (text: string, at: number): number =>
  at ? Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1 : 0;
const lineEnd = (text: string, at: number): number => at + text.slice(at).search(/[\r\n]|$/);

/** Turns a pair into comments, so that nothing the user wrote is lost. */
function commentOut(text: string, { key, value }: Pair): Splice {
  const start = lineStart(text, startOf(key));
  const end = lineEnd(text, text.slice(0, Math.max(endOf(key), endOf(value))).trimEnd().length);
  const indent = startOf(key) - start;
  return [start, end, text.slice(start, end).replace(new RegExp(`^( {0,${indent}})(?=.)`, 'gm'), '$1# ')];
}

function lines(value: JsonObject, indent: string, eol: string): string {
  return Object.entries(value)
    .map(([key, item]) => `${indent}${scalar(key)}: ${scalar(item)}${eol}`)
    .join('');
}

function editInPlace(text: string, map: YAMLMap, old: JsonObject, value: JsonObject, eol: string): Splice[] {
  const first = startOf(map.items[0]?.key);
  const top = lineStart(text, first);
  const missing = { ...value };
  const splices = map.items.flatMap((pair): Splice[] => {
    const key = String(pair.key);
    if (!(key in value)) return [commentOut(text, pair)];
    const same = isDeepStrictEqual(old[key], value[key]);
    const written = text.slice(startOf(pair.value), endOf(pair.value));
    if (!same && (!written || /[\r\n]/.test(written))) return [commentOut(text, pair)];
    delete missing[key];
    return same ? [] : [[startOf(pair.value), endOf(pair.value), scalar(value[key])]];
  });
  return [[top, top, lines(missing, ' '.repeat(first - top), eol)], ...splices];
}

/** `text` with its `model` section changed, and every other byte as it was. */
export function editModel(text: string, document: Document, { section, value }: ModelChange): string {
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const root = document.contents;
  const pairs = isMap(root) ? root.items : [];
  const pair = pairs.find(({ key }) => String(key) === section);
  const margin = ' '.repeat(startOf(pairs[0]?.key) - lineStart(text, startOf(pairs[0]?.key)));
  const block = `${margin}${section}:${eol}${lines(value, `${margin}  `, eol)}`;
  let splices: Splice[];
  if (!pair) {
    // An empty file that a program wrote holds `{}` or `null`.
    const placeholder: Splice[] = pairs.length === 0 ? [[startOf(root), endOf(root), '']] : [];
    splices = [...placeholder, [text.length, text.length, /(^|[\r\n])$/.test(text) ? block : eol + block]];
  } else if (
    isMap(pair.value) &&
    !pair.value.flow &&
    pair.value.items.every(({ key }) => isScalar(key) && key.source !== '<<')
  ) {
    splices = editInPlace(text, pair.value, asObject(asObject(document.toJS())[section]), value, eol);
  } else {
    const [start, end, comment] = commentOut(text, pair);
    splices = [[start, end, comment + eol + block.trimEnd()]];
  }
  return splices.reduceRight(
    (edited, [start, end, insert]) => edited.slice(0, start) + insert + edited.slice(end),
    text,
  );
}
