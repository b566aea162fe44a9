import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/workspace.mjs';
import { newFolder, run, writeFiles } from '../slow/support/commands.js';
import { copyOfRepository } from '../slow/support/packages.js';
import { OLLAMA_URL } from './servers.js';

// The tests' Ollama already has a model, under another name.
const [walkThrough] = readFileSync(join(root, 'README.md'), 'utf8')
  .replace(/^ollama pull .*\n/m, '')
  .replaceAll('qwen3', 'tiny')
  .split('## Figures');
const blocks = (language) =>
  [...walkThrough.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

test("the README's walk-through works word for word in an empty folder", { timeout: 600_000 }, async () => {
  const [first, ...later] = blocks('sh');
  const [install, chat] = first.split('\n');
  const folder = newFolder();
  const env = { REPOSITORY: `file://${await copyOfRepository()}`, SERVER: `${OLLAMA_URL}/v1`, OLLAMA_HOST: OLLAMA_URL };
  // Only the install may reach the package registry.
  await run(folder, ['bash', '-ec', install], { ...env, NODE_OPTIONS: '' });
  writeFiles(folder, { 'hello.js': blocks('ts')[0] });
  const quiet = { ...env, npm_config_offline: 'true', npm_config_audit: 'false' };
  const answers = [];
  for (const commands of [chat, 'node hello.js', ...later]) {
    answers.push((await run(folder, ['bash', '-ec', commands], quiet)).trim().split('\n').at(-1));
  }
  expect(answers).toEqual(Array(4).fill('Hello from a tiny model, 世界'));
});
