import type { ManifestEntry, ProviderProfile } from '@hermes/provider-core';
import { hostMatches, messageOf } from '@hermes/provider-core/hooks';
import { hostnamesOf } from '@hermes/provider-core/internal';

const listed = (names: readonly string[] = []): string =>
  JSON.stringify([...new Set(names.map((name) => name.toLowerCase()))].sort());

/** Lookup reads the manifest and the client reads the profile, so the two must say the same. */
export function manifestProblems(entry: ManifestEntry, profile: ProviderProfile): string[] {
  const problems: string[] = [];
  const compare = (field: string, claimed: string, actual: string): void => {
    if (claimed !== actual) problems.push(`The manifest has ${field} ${claimed}, but the profile has ${actual}.`);
  };
  compare('name', `"${entry.name.toLowerCase()}"`, `"${profile.name.toLowerCase()}"`);
  compare('aliases', listed(entry.aliases), listed(profile.aliases));

  // A manifest need claim no host. With no `hostnames` in the profile, it may claim a parent of the base URL's.
  let owned: readonly string[];
  try {
    owned = hostnamesOf(profile);
  } catch (error) {
    return [...problems, `The profile's host cannot be read: ${messageOf(error)}`];
  }
  const covers = (domain: string): boolean => owned.some((host) => hostMatches(host, domain.toLowerCase()));
  if (profile.hostnames || !(entry.hostnames ?? []).every(covers)) {
    compare('hostnames', listed(entry.hostnames), listed(owned));
  }
  return problems;
}
