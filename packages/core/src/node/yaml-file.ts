import type { Node } from 'yaml';
import { messageOf, ProviderError } from '../errors.js';
import { readTextFile } from './text-file.js';

/** The keys and list positions that lead to a value. */
export type YamlPath = readonly (string | number)[];

export interface YamlFile {
  /** The content as plain data. It is `null` for an empty file. */
  value: unknown;
  /** The `Document` of the `yaml` library, version 2, for a program that edits the file. */
  document: unknown;
  /** `file:line:column` of the key at `path`, or of its nearest parent. */
  at(path: YamlPath): string;
  /** A number or boolean at `path` as it was typed, so that `3.10` and `007` stay whole where text is meant. */
  typed(path: YamlPath, value: number | boolean): string;
  /** Whether the value at `path` is a scalar without quotes. */
  isBare(path: YamlPath): boolean;
}

/** Text copied from a web page has no-break spaces in its indentation and after its keys. No offset moves. */
function withPlainSpacing(text: string): string {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^[ \u00a0-]*(\w[\w.-]*:\u00a0+)?/gm, (start) => start.replaceAll('\u00a0', ' '));
}

/**
 * Parses the text of `file`. A fault is a `config` error with its line and column, and never quotes the line, which
 * may hold a key. A repeated key is a fault, except in the top-level sections that `owns` refuses.
 */
export async function parseYaml(text: string, file: string, owns?: (section: string) => boolean): Promise<YamlFile> {
  const { isAlias, isCollection, isNode, isPair, isScalar, LineCounter, parseDocument, visit } = await import('yaml');
  const lineCounter = new LineCounter();
  const place = (offset = 0): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line || 1}:${col || 1}`;
  };
  const broken = (offset: number | undefined, fault: string): ProviderError =>
    new ProviderError('config', `${place(offset)}: invalid YAML: ${fault}`);

  // The library's own test for repeated keys takes quadratic time.
  const document = parseDocument(withPlainSpacing(text), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  const fence = error ? text.search(/^```/m) : -1;
  if (fence >= 0) throw broken(fence, 'this is a Markdown code fence. Remove the ``` lines.');
  if (error?.code === 'MULTIPLE_DOCS') throw broken(error.pos[0], 'a second document starts here. Remove the "---".');
  if (error?.code === 'RESOURCE_EXHAUSTION') throw broken(error.pos[0], 'it is nested too deeply.');
  const faultyLine = error ? (text.split('\n')[lineCounter.linePos(error.pos[0]).line - 1] ?? '') : '';
  if (/^\s*\*|[[ ]\*\s*([\],]|$)/.test(faultyLine))
    throw broken(error?.pos[0], 'text that starts with * needs quotes around it.');
  if (error) throw broken(error.pos[0], error.message.replace(/: .{4,}/s, ''));
  visit(document, {
    Pair: (_, { key }, parents) => (parents.length === 2 && owns?.(String(key)) === false ? visit.SKIP : undefined),
    Alias(_, alias, parents) {
      const circular = parents.some((parent) => isCollection(parent) && parent.anchor === alias.source);
      if (circular) throw broken(alias.range?.[0], `*${alias.source} is inside the value that it names.`);
    },
    Map(_, { items }, parents) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value === 'symbol' || (parents.length === 1 && owns?.(String(key)) === false))
          continue;
        if (seen.has(String(key))) throw broken(key.range?.[0], `"${key}" is set twice. Keep one.`);
        seen.add(String(key));
      }
    },
  });

  const keyName = (key: unknown): string => (isScalar(key) && typeof key.value === 'symbol' ? '<<' : String(key));
  const children = new Map<unknown, Map<string, unknown>>();
  function child(node: unknown, step: string): unknown {
    if (!isCollection(node)) return undefined;
    if (!children.has(node)) {
      children.set(node, new Map(node.items.map((item, i) => [isPair(item) ? keyName(item.key) : String(i), item])));
    }
    return children.get(node)?.get(step) ?? (step === '<<' ? undefined : child(contentOf(child(node, '<<')), step));
  }

  function contentOf(item: unknown): unknown {
    const node = isPair(item) ? item.value : item;
    return isAlias(node) ? node.resolve(document) : node;
  }

  function find(path: YamlPath): { node: unknown; label?: Node } {
    let node: unknown = document.contents;
    let label: Node | undefined;
    for (const step of path) {
      const item = child(node, String(step));
      const key = isPair(item) ? item.key : item;
      if (isNode(key)) label = key;
      node = contentOf(item);
    }
    return { node, label };
  }

  function typed(path: YamlPath, value: number | boolean): string {
    const { node } = find(path);
    return (isScalar(node) && node.source) || String(value);
  }

  function isBare(path: YamlPath): boolean {
    const { node } = find(path);
    return isScalar(node) && node.type === 'PLAIN' && !node.tag;
  }

  try {
    return { value: document.toJS(), document, at: (path) => place(find(path).label?.range?.[0]), typed, isBare };
  } catch (cause) {
    let offset: number | undefined;
    visit(document, {
      Alias(_, alias) {
        if (!messageOf(cause).endsWith(`: ${alias.source}`)) return undefined;
        offset = alias.range?.[0];
        return visit.BREAK;
      },
    });
    throw broken(offset, messageOf(cause));
  }
}

/** Reads and parses a YAML file, or gives `undefined` when there is none. Only then is the parser imported. */
export async function readYamlFile(file: string, owns?: (section: string) => boolean): Promise<YamlFile | undefined> {
  const text = readTextFile(file);
  return text === undefined ? undefined : parseYaml(text, file, owns);
}
