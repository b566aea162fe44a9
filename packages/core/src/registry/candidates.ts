import type { ProviderProfile } from '../profile/types.js';
import type { ManifestEntry, ProfileOutline, ProviderEntry, ProviderSource } from './types.js';

/** Looks up a name as if the asking plugin were not installed. */
type FindBase = (nameOrAlias: string) => Promise<ProviderProfile | undefined>;

/** One source's claim to a provider's name. */
export interface Candidate extends ManifestEntry {
  source: ProviderSource;
  /** `name` may be an alias, and the claim is to the provider that it stands for. */
  followsAlias?: boolean;
  /** Candidates of one tier are equals, so two that claim one name conflict. */
  tier?: string;
  /** Why it cannot be loaded, when that is known without trying. */
  fault?: string;
  load(findBase: FindBase): Promise<ProviderProfile>;
  /** The outlines of the bundle that it is part of, by name. */
  outlines?(): Promise<Record<string, ProfileOutline>>;
}

/** What a registry asks of discovery. */
export interface Discovery {
  /** The plugins' claims, weakest first. Of its own, a plugin that is loading sees only what it has registered. */
  candidates(wanted?: string): Promise<Candidate[]>;
  /** Whether the caller is a plugin that is being imported. */
  inPlugin(): boolean;
  /** Takes a profile that a plugin registers. False when the caller is not a plugin. */
  adopt(profile: ProviderProfile): boolean;
}

/** The claims to each lower-case name and alias, strongest first. */
export interface Claims {
  names: Map<string, Candidate[]>;
  aliases: Map<string, Candidate[]>;
  /** The name that a candidate's claim is filed under. */
  nameOf(candidate: Candidate): string;
}

/** Indexes candidates that are given weakest first. */
export function indexClaims(candidates: readonly Candidate[]): Claims {
  const names: Claims['names'] = new Map();
  const aliases: Claims['aliases'] = new Map();
  const declared = new Set(candidates.filter((one) => !one.followsAlias).map((one) => one.name.toLowerCase()));
  const file = (map: Claims['names'], key: string, candidate: Candidate): void => {
    map.set(key, [candidate, ...(map.get(key) ?? [])]);
  };
  const nameOf = (candidate: Candidate): string => {
    const name = candidate.name.toLowerCase();
    if (declared.has(name)) return name;
    return aliases.get(name)?.[0]?.name.toLowerCase() ?? name;
  };
  for (const one of candidates) for (const alias of one.aliases ?? []) file(aliases, alias.toLowerCase(), one);
  for (const one of candidates) if (one.name) file(names, nameOf(one), one);
  return { names, aliases, nameOf };
}

/** Why the strongest of these claims to `name` cannot be trusted, if it has an equal from another plugin. */
export function conflictOver(name: string, [first, ...rest]: readonly Candidate[]): string | undefined {
  const rival = first?.tier && rest.find((one) => one.tier === first.tier && one.source !== first.source);
  if (!rival) return undefined;
  return `${rival.source.origin} and ${first.source.origin} both claim "${name}". Remove or rename one of them.`;
}

/** One entry for each name, with its strongest claim and the aliases that reach it. */
export function entriesOf({ names, aliases, nameOf }: Claims): ProviderEntry[] {
  const reaching = new Map([...names.keys()].map((name): [string, string[]] => [name, []]));
  for (const [alias, [owner]] of aliases) if (owner && !names.has(alias)) reaching.get(nameOf(owner))?.push(alias);
  return [...names.keys()].sort().map((name) => {
    const [winner, ...rest] = names.get(name) as [Candidate, ...Candidate[]];
    return {
      name: winner.followsAlias ? name : winner.name,
      aliases: reaching.get(name) ?? [],
      source: winner.source,
      shadows: rest.map(({ source }) => source).filter((source) => source !== winner.source),
    };
  });
}
