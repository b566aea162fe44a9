import { basename, resolve } from 'node:path';
import { defaultRegistry, type ProviderProfile, type Registry } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { guardedName, readProviderFolder } from '@hermes/provider-core/internal/node';
import { asString } from '@hermes/provider-core/json';
import { checkProvider } from './check-provider.js';
import { loadFolder } from './load-folder.js';
import type { CheckOptions } from './options.js';
import { RECORDING_FILE, readRecordings } from './recording.js';
import { type CheckResult, type ConformanceReport, reportOf, resultOf } from './report.js';
import { shippingProblems } from './shipped.js';

export interface PackageOptions extends Omit<CheckOptions, 'manifest'> {
  /** Where `extends` is looked up, and the providers that the package may override. Default: the default registry. */
  registry?: Registry;
}

/** Warns of each override that would give way to the vendor, without an error, wherever the package is missing. */
async function unguardedOverrides(name: string, profiles: ProviderProfile[], registry: Registry): Promise<string[]> {
  const others = (await registry.entries()).filter(({ source, shadows }) =>
    [source, ...shadows].some(({ origin }) => origin !== name),
  );
  return profiles.flatMap((profile) => {
    const own = [profile.name, ...profile.aliases].map((one) => one.toLowerCase());
    const overridden = others.find((other) => [other.name, ...other.aliases].some((one) => own.includes(one)));
    const guarded = guardedName(name) ?? '';
    if (!overridden || [...own, overridden.name, ...overridden.aliases].includes(guarded)) return [];
    const scope = /^@[^/]+\//.exec(name)?.[0] ?? '';
    return `${name} overrides ${overridden.name}, and has no guard: if a deployment leaves the package out, calls go to the vendor with no error. Name it ${scope}hermes-provider-${profile.name}, so that they fail instead.`;
  });
}

/**
 * Runs the conformance checks on every provider of a built package or a plugin folder, and compares each with its
 * manifest. It imports the folder's code. A folder that cannot be loaded is reported, not thrown.
 * @example
 * expect((await checkPackage('.')).failures).toEqual([]);
 */
export async function checkPackage(path: string, options: PackageOptions = {}): Promise<ConformanceReport> {
  const { registry = defaultRegistry(), ...given } = options;
  const dir = resolve(path);
  const checks: CheckResult[] = [];
  const warnings: string[] = [];
  try {
    const folder = await readProviderFolder(dir);
    const { providers, options: own } = await loadFolder(folder, registry);
    const recordings = readRecordings(dir);
    for (const { provider } of recordings) {
      if (providers.some(({ profile }) => profile.name === provider)) continue;
      const problem = `${RECORDING_FILE} is for "${provider}", which is not a provider here. Correct the name, or delete that recording.`;
      checks.push(resultOf(basename(dir), 'round-trip', [problem]));
    }
    for (const { profile, entry: manifest } of providers) {
      const recording = recordings.find(({ provider }) => provider === profile.name);
      checks.push(...(await checkProvider(profile, { recording, ...own, ...given, manifest })).checks);
    }
    if (folder.manifest) {
      const profiles = providers.map(({ profile }) => profile);
      checks.push(resultOf(profiles.at(-1)?.name ?? '', 'package', await shippingProblems(dir, folder)));
      warnings.push(...(await unguardedOverrides(asString(folder.manifest.name), profiles, registry)));
    }
  } catch (error) {
    const message = messageOf(error);
    checks.push(
      resultOf(basename(dir), message.includes('Invalid provider profile') ? 'profile' : 'manifest', [message]),
    );
  }
  return reportOf(checks, warnings);
}
