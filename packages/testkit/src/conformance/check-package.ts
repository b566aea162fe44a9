import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  defaultRegistry,
  extendProvider,
  type JsonObject,
  type ManifestEntry,
  type ProfileInput,
  type Registry,
} from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { isProfile } from '@hermes/provider-core/internal';
import { asObject } from '@hermes/provider-core/json';
import { checkProvider } from './check-provider.js';
import { isolate } from './isolate.js';
import type { CheckOptions } from './options.js';
import { type Folder, readFolder } from './read-folder.js';
import { type CheckResult, type ConformanceReport, reportOf, resultOf } from './report.js';

export interface PackageOptions extends Omit<CheckOptions, 'manifest'> {
  /** Where `extends` is looked up. Default: the default registry. */
  registry?: Registry;
}

const nameOf = (declared: unknown): string => String(asObject(declared).name).toLowerCase();

async function importFile(file: string | undefined): Promise<JsonObject> {
  if (!file) return {};
  const module = await isolate({ env: {} }, () => import(pathToFileURL(file).href));
  const inner = asObject(module.default);
  // CommonJS puts its exports under `default`.
  return inner.__esModule ? inner : module;
}

/** Imports a plugin, and returns its exports and the profiles that it passed to `registerProvider`. */
async function importPlugin(file: string | undefined): Promise<{ exports: JsonObject; registered: unknown[] }> {
  const registry = defaultRegistry();
  const inCode = async (): Promise<unknown[]> => {
    const entries = (await registry.entries()).filter(({ source }) => source.layer === 'code');
    return Promise.all(entries.map(({ name }) => registry.get(name)));
  };
  const before = await inCode();
  const exports = await importFile(file);
  return { exports, registered: (await inCode()).filter((profile) => !before.includes(profile)) };
}

/** Pairs each manifest entry with what the code declares for it. */
async function declarationsOf({ entries, profile, main }: Folder): Promise<[unknown, ManifestEntry?][]> {
  if (profile) return [[profile]];
  const { exports, registered } = await importPlugin(main);
  const all = new Set([exports.default ?? [], Object.values(exports).filter(isProfile), registered].flat());
  if (entries.length === 0) {
    if (all.size === 0) throw new Error(`${main} neither exports nor registers a provider profile.`);
    return [...all].map((declared) => [declared]);
  }
  return entries.map((entry) => {
    const key = entry.export ?? 'default';
    const offered = [exports[key] ?? []].flat();
    const declared = [...offered, ...registered].find((one) => nameOf(one) === nameOf(entry)) ?? offered[0];
    if (!declared) throw new Error(`The manifest promises "${entry.name}", but ${main} has no ${key} export.`);
    return [declared, entry];
  });
}

async function withBase(declared: unknown, registry: Registry): Promise<ProfileInput> {
  const { extends: target, ...patch } = asObject(declared);
  if (target === undefined) return declared as ProfileInput;
  const base = await registry.get(String(target));
  if (!base) throw new Error(`It extends "${target}", which is not installed.`);
  return extendProvider(base, nameOf(patch) === String(target).toLowerCase() ? { ...patch, name: base.name } : patch);
}

/**
 * Runs the conformance checks on every provider of a built package or a plugin folder, and compares each with its
 * manifest. It imports the folder's code. A folder that cannot be loaded is reported, not thrown.
 * @example
 * expect((await checkPackage('.')).failures).toEqual([]);
 */
export async function checkPackage(dir: string, options: PackageOptions = {}): Promise<ConformanceReport> {
  const { registry = defaultRegistry(), ...given } = options;
  const checks: CheckResult[] = [];
  try {
    const folder = await readFolder(resolve(dir));
    const own = asObject((await importFile(folder.conformance)).default);
    for (const [declared, manifest] of await declarationsOf(folder)) {
      checks.push(...(await checkProvider(await withBase(declared, registry), { ...own, ...given, manifest })).checks);
    }
  } catch (error) {
    checks.push(resultOf(basename(resolve(dir)), 'manifest', [messageOf(error)]));
  }
  return reportOf(checks);
}
