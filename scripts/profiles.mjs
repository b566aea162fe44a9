// Reads the bundled profiles from their TypeScript source. It needs neither a build nor the workspace's links.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { entryPoints, root, workspacePackages } from './workspace.mjs';

/** Resolves workspace packages to their source, and leaves out whatever a profile loads only on use. */
const fromSource = {
  name: 'from-source',
  setup({ onResolve }) {
    const sources = new Map(entryPoints('@hermes/source'));
    onResolve({ filter: /./ }, ({ path, kind }) => {
      if (kind === 'dynamic-import') return { path, external: true };
      return sources.has(path) ? { path: sources.get(path) } : undefined;
    });
  },
};

async function importAll(names) {
  const { outputFiles } = await build({
    stdin: { contents: names.map((name, i) => `export * as _${i} from '${name}';`).join('\n') },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    conditions: ['@hermes/source'],
    define: { PACKAGE_VERSION: '"0.0.0"' },
    plugins: [fromSource],
    logLevel: 'error',
  });
  const bundle = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
  return names.map((_, i) => bundle[`_${i}`]);
}

/**
 * Each provider package as `{ dir, manifest, profiles }`. A profile comes with its manifest `entry`, and with `evidence`
 * if the folder's evidence.json lists it. The default export is first, and the rest are in name order.
 */
export async function providerPackages() {
  const packages = workspacePackages(['providers']);
  const names = [
    '@hermes/provider-core',
    '@hermes/provider-core/internal',
    ...packages.map((one) => one.manifest.name),
  ];
  const [{ defineProvider }, { hostnamesOf }, ...modules] = await importAll(names);
  return packages.map((one, i) => {
    const file = join(root, one.dir, 'evidence.json');
    const evidence = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    const profiles = Object.entries(modules[i])
      .filter(([, value]) => typeof value === 'object' && typeof value?.name === 'string')
      .sort(([a, first], [b, second]) => (a === 'default' || (b !== 'default' && first.name < second.name) ? -1 : 1))
      .map(([key, value]) => {
        const profile = defineProvider(value);
        const { name, aliases } = profile;
        const entry = {
          name,
          ...(aliases.length > 0 && { aliases }),
          hostnames: hostnamesOf(profile),
          ...(key !== 'default' && { export: key }),
        };
        return { profile, entry, evidence: evidence[name] };
      });
    return { ...one, profiles };
  });
}
