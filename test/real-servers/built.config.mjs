// The `real-servers` project on the built packages, loaded by Node as in an application. The root config runs it on
// the source.
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { root, workspacePackages } from '../../scripts/workspace.mjs';
import base from '../../vitest.config.mjs';

const { test } = base.test.projects.find((project) => project.test.name === 'real-servers');
const alias = workspacePackages().flatMap(({ dir, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target.default)
    .map(([path, target]) => ({
      find: new RegExp(`^${manifest.name}${path.slice(1)}$`),
      replacement: join(root, dir, target.default),
    })),
);

export default defineConfig({
  root,
  resolve: { alias },
  test: { ...test, server: { deps: { external: [/\/dist\//] } } },
});
