// Runs Codex, Claude Code, Gemini CLI and the Agents SDK against the gateway, on Linux x64: `pnpm test:agents`.
// They are installed first, and then run in a network namespace that has nothing but loopback.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { npmFolder } from './outside.mjs';

const agents = npmFolder('coding-agents', {
  '@anthropic-ai/claude-code': '2.1.358',
  '@google/gemini-cli': '0.72.0',
  '@openai/agents': '0.20.0',
  '@openai/codex': '0.177.4',
  zod: '4.6.7',
});

const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
const vitest = ['node_modules/.bin/vitest', 'run', '--project', 'coding-agents', ...process.argv.slice(2)];
const { error, status } = spawnSync(
  'unshare',
  ['--net', ...asRoot, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...vitest],
  { cwd: join(import.meta.dirname, '..'), env: { ...process.env, CODING_AGENTS: agents }, stdio: 'inherit' },
);
if (error) console.error('This needs Linux, with unshare and ip on PATH.');
process.exit(status ?? 1);
