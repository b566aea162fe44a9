import type { ProviderProfile } from '../profile/types.js';
import { type Candidate, entriesOf, indexClaims } from './candidates.js';
import { createRegistry } from './registry.js';
import type { ManifestEntry, ProviderEntry, ProviderSource, Registry } from './types.js';

type Lookup = Promise<ProviderProfile | undefined>;

/** Providers that lie over another registry. */
export interface Overlay {
  source: ProviderSource;
  /** The names that it adds or replaces, weakest first. */
  claims: readonly ManifestEntry[];
  /** The profile's own name in lower case, for a name or an alias. */
  nameOf(asked: string): Promise<string>;
  /** Answers every lookup, so that it can adjust the profiles beneath it too. */
  load(name: string): Lookup;
}

/** The claims that an entry sums up, weakest first. */
const claimsIn = ({ name, aliases, source, shadows }: ProviderEntry): (ManifestEntry & { source: ProviderSource })[] =>
  [source, ...shadows].reverse().map((one) => ({ name, aliases, source: one }));

/** A registry that follows `base` and never changes it. What is registered in it lies above the overlay. */
export function overlayRegistry(base: Registry, overlay: Overlay): Registry {
  const own = createRegistry();
  let answers = new WeakMap<Lookup, { name: string; lookup: Lookup }>();

  /** An alias gets the very profile that its name does, so that the client sees one provider. */
  async function resolve(asked: string): Lookup {
    const name = await overlay.nameOf(asked);
    return (await own.get(asked)) ?? (name === asked ? overlay.load(name) : get(name));
  }

  /** The base answers with the same promise until it changes, so that promise is the cache's key. */
  function get(written: string): Lookup {
    const name = written.toLowerCase();
    const beneath = base.get(name);
    const known = answers.get(beneath);
    if (known?.name === name) return known.lookup;
    beneath.catch(() => undefined);
    const lookup = resolve(name);
    answers.set(beneath, { name, lookup });
    return lookup;
  }

  async function entries(): Promise<ProviderEntry[]> {
    const claims = [
      ...(await base.entries()).flatMap(claimsIn),
      ...overlay.claims.map((claim) => ({ ...claim, source: overlay.source })),
      ...(await own.entries()).flatMap(claimsIn),
    ];
    return entriesOf(
      indexClaims(
        claims.map((claim): Candidate => ({ ...claim, load: () => get(claim.name) as Promise<ProviderProfile> })),
      ),
    );
  }

  return {
    get,
    entries,
    getByHost: async (hostname) => (await own.getByHost(hostname)) ?? base.getByHost(hostname),
    failures: () => base.failures(),
    register(profile) {
      answers = new WeakMap();
      return own.register(profile);
    },
    async list() {
      const profiles = await Promise.all((await entries()).map(({ name }) => get(name).catch(() => undefined)));
      return profiles.filter((profile) => profile !== undefined);
    },
  };
}
