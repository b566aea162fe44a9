import { readFileSync, statSync } from 'node:fs';
import { messageOf } from '../errors.js';
import type { Candidate } from '../registry/candidates.js';
import type { ManifestEntry, ProviderSource } from '../registry/types.js';

/** A package, folder or file that supplies providers. */
export interface Plugin {
  source: ProviderSource;
  /** Two plugins of one tier may not claim the same name. */
  tier: string;
  /** The claims that are known so far. */
  candidates: Candidate[];
  code?: PluginCode;
}

export interface PluginCode {
  /** The file to import. It throws if there is none. */
  locate(): string;
  /** What the manifest promises. Without one, the code must be imported to find out. */
  entries?: ManifestEntry[];
  /** For code without `entries`: its own name, and the files that hint at what it claims if it fails. */
  name?: string;
  files?: string[];
}

const NAME = String.raw`[^\s"'\x60,;:#(){}[\]$@\p{Cc}]+`;
const NAMING = new RegExp(
  String.raw`(?<![\w-])(?:(?:name|extends)["']?[ \t]*:|getProviderProfile\()[ \t]*["'\x60]?(${NAME})`,
  'giu',
);
const MAX_SEARCHED = 2 ** 20;
const COMMENT_LINE = /^[ \t\uFEFF]*(#|\/\/).*/gm;

export function newPlugin(source: ProviderSource, tier: string = source.layer): Plugin {
  return { source, tier, candidates: [] };
}

/** The providers that a file which cannot be loaded seems to be about. */
export function namesIn(file: string): string[] {
  try {
    if (!statSync(file).isFile()) return [];
    // A file in the wrong encoding still shows its names once the zero bytes are gone.
    const text = readFileSync(file).toString('utf8', 0, MAX_SEARCHED).replaceAll('\0', '').replace(COMMENT_LINE, '');
    return [...text.matchAll(NAMING)].map((match) => match[1] as string);
  } catch {
    return [];
  }
}

/** Reports a failure, and makes each lookup of `names` fail instead of reaching a weaker provider. */
export function markBroken(plugin: Plugin, error: unknown, names: readonly string[] = []): Plugin {
  const { source, tier } = plugin;
  const fault = messageOf(error);
  for (const name of names.length ? new Set(names) : ['']) {
    plugin.candidates.push({ name, source, tier, fault, followsAlias: true, load: () => Promise.reject(error) });
  }
  const warning = `The provider plugin ${source.origin} did not load: ${fault}`;
  process.emitWarning(warning.replace(/\p{Cc}+/gu, ' '), 'HermesPluginWarning');
  return plugin;
}
