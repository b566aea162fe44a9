import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/workspace.mjs';
import { newFolder, run } from '../slow/support/commands.js';
import { copyOfRepository } from '../slow/support/packages.js';
import { OLLAMA_URL } from './servers.js';

const section = readFileSync(join(root, 'README.md'), 'utf8').split(/^## /m)[1];
const [install, ...steps] = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, commands]) => commands);

test("the README's walk-through works word for word in an empty folder", { timeout: 300_000 }, async () => {
  const folder = newFolder();
  const env = { REPOSITORY: `file://${await copyOfRepository()}`, SERVER: `${OLLAMA_URL}/v1`, MODEL: 'tiny' };
  // Only the install may reach the package registry.
  await run(folder, ['bash', '-ec', install], { ...env, NODE_OPTIONS: '' });
  const quiet = { ...env, npm_config_offline: 'true', npm_config_audit: 'false' };
  const outputs = [];
  for (const commands of steps) outputs.push(await run(folder, ['bash', '-ec', commands], quiet));
  const said = 'Hello from a tiny model, 世界\n';
  expect(outputs).toEqual([
    said,
    expect.stringContaining(`acme ${said}`),
    expect.stringContaining(`kimi-coding ${said}`),
  ]);
});
