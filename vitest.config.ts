import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], testTimeout: number) => ({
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
