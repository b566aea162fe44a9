import { defineConfig } from 'vitest/config';
import { entryPoints } from './scripts/workspace.mjs';

/** Any test may import any package, and gets the file that this export condition names. */
const aliasesTo = (condition) =>
  entryPoints(condition).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement }));

const project = (name, include, testTimeout, condition = '@hermes/source') => ({
  resolve: { alias: aliasesTo(condition) },
  ssr: { resolve: { conditions: [condition, 'node'] } },
  test: {
    name,
    include,
    testTimeout,
    hookTimeout: testTimeout,
    // A thread for each of the many unit test files would double their time.
    isolate: name !== 'unit',
    setupFiles: ['test/support/setup.ts'],
    // Node loads built files itself, as it does in an application, and the socket guard, so that it runs once.
    server: { deps: { external: [/loopback-only/, ...(condition === 'default' ? [/\/dist\//] : [])] } },
  },
});

export default defineConfig({
  test: {
    pool: 'threads',
    projects: [
      project('unit', ['{packages,providers}/*/test/**/*.test.ts', 'test/*.test.ts'], 20_000),
      project('real-servers', ['test/real-servers/*.test.ts'], 60_000, 'default'),
      project('coding-agents', ['test/coding-agents/*.test.ts'], 120_000),
      project('slow', ['test/slow/*.test.ts'], 600_000),
    ],
  },
});
