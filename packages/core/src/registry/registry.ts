import { BoundedCache } from '../cache.js';
import { messageOf, ProviderError } from '../errors.js';
import { defineProvider, hostnamesOf } from '../profile/define.js';
import type { ProviderProfile } from '../profile/types.js';
import { hostMatches } from '../url.js';
import { type Candidate, type Claims, conflictOver, type Discovery, entriesOf, indexClaims } from './candidates.js';
import { LAYERS, type Layer, type PluginFailure, type ProviderEntry, type Registry } from './types.js';

/** A registry with the layer beneath discovery. */
export interface LayeredRegistry extends Registry {
  addBundled(candidates: Candidate[]): void;
  /** Forgets earlier lookups. The file that `hermes-providers link` writes calls it by this name. */
  refresh(): void;
}

/** Starts discovery. It calls `changed` when a plugin adds a claim. */
type Discover = (changed: () => void) => Promise<Discovery | undefined>;
type Lookup = Promise<ProviderProfile | undefined>;
type View = [all: Candidate[], claims: Claims];

/** Any server may listen on these, so no profile owns them. */
const LOOPBACK = /(^|\.)localhost$|^(127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)$/;

const rank = ({ source }: Candidate): number => LAYERS.indexOf(source.layer as Layer);

export function createLayeredRegistry(discover?: Discover): LayeredRegistry {
  const bundled: Candidate[] = [];
  const registered: Candidate[] = [];
  const faults = new WeakMap<Candidate, string>();
  const byName = new BoundedCache<string, Lookup>();
  const byHost = new BoundedCache<string, Lookup>();
  const indexed = new BoundedCache<string, Promise<ProviderEntry[]>>();
  const views = new BoundedCache<string, Promise<View>>();
  let discovery: Discovery | undefined;
  let started: Promise<Discovery | undefined> | undefined;

  function changed(): void {
    byName.clear();
    byHost.clear();
    indexed.clear();
    views.clear();
  }

  async function readView(wanted: string): Promise<View> {
    started ??= discover?.(changed);
    discovery = await started;
    const found = (await discovery?.candidates(wanted)) ?? [];
    const all = [...bundled, ...found, ...registered];
    return [all, indexClaims(all)];
  }

  /** Only a plugin that is loading sees claims that depend on what it wants, so all other lookups share one index. */
  const view = (wanted = ''): Promise<View> => (discovery?.inPlugin() ? readView(wanted) : cachedView(''));

  async function resolve(asked: string, among: Candidate[], claims = indexClaims(among)): Lookup {
    const key = asked.toLowerCase();
    const owners = claims.names.has(key) ? [] : (claims.aliases.get(key) ?? []);
    const name = owners[0] ? claims.nameOf(owners[0]) : key;
    const rivals = claims.names.get(name) ?? [];
    const winner = rivals[0];
    if (!winner) return undefined;
    const others = (): Candidate[] => among.filter((one) => one !== winner);
    let fault = winner.fault ?? conflictOver(name, rivals) ?? conflictOver(key, owners);
    try {
      if (!fault) return await winner.load((base) => resolve(base, others()));
    } catch (error) {
      fault = messageOf(error);
      faults.set(winner, fault);
    }
    throw new ProviderError('config', `Provider "${asked}" cannot be loaded from ${winner.source.origin}: ${fault}`, {
      provider: asked,
    });
  }

  async function resolveHost(hostname: string): Lookup {
    const host = hostname.toLowerCase().replace(/\.$/, '');
    if (LOOPBACK.test(host)) return undefined;
    const [all, claims] = await view();
    const owners = [...claims.names].flatMap(([name, rivals]) => {
      const owner = rivals.find((one) => one.hostnames);
      const domains = owner?.hostnames?.filter((domain) => hostMatches(host, domain)) ?? [];
      return domains.map(({ length }) => ({ name, length, rank: rank(owner as Candidate) }));
    });
    for (const { name } of owners.sort((a, b) => b.length - a.length || b.rank - a.rank)) {
      const profile = await resolve(name, all, claims).catch(() => undefined);
      if (profile && !profile.adoptsHostRules && profile.hostnames?.length !== 0) return profile;
    }
    return undefined;
  }

  const resolveName = async (name: string): Lookup => resolve(name, ...(await view(name)));

  const indexEntries = async (): Promise<ProviderEntry[]> => entriesOf((await view())[1]);

  const cached =
    <T>(cache: BoundedCache<string, T>, find: (key: string) => T) =>
    (key: string): T => {
      // A plugin that is loading must not wait for a lookup that waits for it.
      return discovery?.inPlugin() ? find(key) : cache.ensure(key, find);
    };

  const cachedView = cached(views, readView);
  const cachedEntries = cached(indexed, indexEntries);

  return {
    get: cached(byName, resolveName),
    getByHost: cached(byHost, resolveHost),

    refresh: changed,

    addBundled(added) {
      const known = new Set(bundled.map(({ name }) => name));
      bundled.push(...added.filter(({ name }) => !known.has(name)));
      changed();
    },

    register(input) {
      const profile = defineProvider(input);
      if (!discovery?.adopt(profile)) {
        registered.push({
          name: profile.name,
          aliases: profile.aliases,
          hostnames: hostnamesOf(profile),
          source: { layer: 'code', origin: 'registerProvider' },
          load: async () => profile,
        });
      }
      changed();
      return profile;
    },

    async list() {
      const [all, claims] = await view();
      const loads = [...claims.names.keys()].sort().map((name) => resolve(name, all, claims).catch(() => undefined));
      return (await Promise.all(loads)).filter((profile) => profile !== undefined);
    },

    entries: async () => [...(await cachedEntries(''))],

    async outline(name) {
      const [, { names }] = await view();
      return (await names.get(name)?.[0]?.outlines?.())?.[name];
    },

    async failures() {
      const [all, { names, aliases, nameOf }] = await view();
      const failures: PluginFailure[] = [];
      const report = ({ source }: Candidate, name: string, message: string | undefined): void => {
        if (!message) return;
        const known = failures.find((one) => one.source === source && one.message === message);
        if (!known) failures.push({ source, message, claims: name ? [name] : [] });
        else if (!known.claims.includes(name)) known.claims = [...known.claims, name];
      };
      for (const one of all) report(one, nameOf(one), one.fault ?? faults.get(one));
      for (const [name, rivals] of new Map([...aliases, ...names])) {
        if (rivals[0] && !rivals[0].fault) report(rivals[0], name, conflictOver(name, rivals));
      }
      return failures;
    },
  };
}

/** An empty registry that discovers nothing. Give it to `createClient` to choose every provider yourself. */
export function createRegistry(): Registry {
  return createLayeredRegistry();
}
