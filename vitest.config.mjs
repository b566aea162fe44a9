import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { root, workspacePackages } from './scripts/workspace.mjs';

// Any test may import any package, and gets its source.
const alias = workspacePackages().flatMap(({ dir, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target['@hermes/source'])
    .map(([path, target]) => ({
      find: new RegExp(`^${manifest.name}${path.slice(1)}$`),
      replacement: join(root, dir, target['@hermes/source']),
    })),
);

const project = (name, include, testTimeout) => ({
  resolve: { alias },
  ssr: { resolve: { conditions: ['@hermes/source', 'node'] } },
  test: { name, include, testTimeout, hookTimeout: testTimeout, setupFiles: ['test/support/setup.ts'] },
});

export default defineConfig({
  test: {
    pool: 'threads',
    projects: [
      project('unit', ['{packages,providers}/*/{src,test}/**/*.test.ts', 'test/*.test.ts'], 20_000),
      project('real-servers', ['test/real-servers/*.test.ts'], 60_000),
      project('slow', ['test/slow/*.test.ts'], 600_000),
    ],
  },
});
