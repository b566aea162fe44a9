import { pathToFileURL } from 'node:url';
import { defaultRegistry, type Registry } from '@hermes/provider-core';
import type { ProviderFolder } from '@hermes/provider-core/internal/node';
import { asObject } from '@hermes/provider-core/json';
import { isolate } from './isolate.js';
import type { CheckOptions } from './options.js';

interface LoadedFolder {
  providers: Awaited<ReturnType<ProviderFolder['load']>>;
  /** The default export of its conformance file. */
  options: CheckOptions;
}

/** Imports a folder's code, which sees no real variable and reaches no server. */
export async function loadFolder(folder: ProviderFolder, registry: Registry): Promise<LoadedFolder> {
  // A plugin's `registerProvider` calls are traced only once discovery has started, which needs the real environment.
  await defaultRegistry().entries();
  return isolate({ env: {} }, async () => {
    const module = folder.conformance ? await import(pathToFileURL(folder.conformance).href) : {};
    const exported = asObject(module.default);
    // CommonJS puts its exports under `default`.
    const options = exported.__esModule ? asObject(exported.default) : exported;
    return { providers: await folder.load(registry), options };
  });
}
