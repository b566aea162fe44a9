import { resolve, sep } from 'node:path';
import { nodeModule } from './builtins.js';

/** The part of Yarn's API that is used here: https://yarnpkg.com/advanced/pnpapi */
interface PnpApi {
  topLevel: unknown;
  getPackageInformation(locator: unknown): { packageLocation: string };
  resolveToUnqualified(request: string, issuer: string, options: { considerBuiltins: boolean }): string | null;
}

interface PlugAndPlay {
  /** The root of the Yarn project. */
  project: string;
  /** The folder of a dependency of the package at `path`. The list is empty if it is not installed. */
  locate(name: string): string[];
}

/** Yarn Plug'n'Play has no node_modules folder. This is its map of packages, if it manages `path`. */
export function plugAndPlay(path: string): PlugAndPlay | undefined {
  const api = (nodeModule as { findPnpApi?(path: string): PnpApi | null }).findPnpApi?.(path + sep);
  if (!api) return undefined;
  return {
    project: resolve(api.getPackageInformation(api.topLevel).packageLocation),
    locate(name) {
      try {
        return [resolve(api.resolveToUnqualified(name, path + sep, { considerBuiltins: false }) as string)];
      } catch {
        return [];
      }
    },
  };
}
