// Runs a command beside a real llama.cpp and a real Ollama, and stops them afterwards:
//
//   node scripts/real-servers/run.mjs node_modules/.bin/vitest run --project real-servers
//   node scripts/real-servers/run.mjs bash     # to try things by hand
//
// The first run installs both from conda-forge (1 GB; it needs micromamba on PATH). The command gets:
//
//   LLAMA_URL, OLLAMA_URL   http://127.0.0.1:<a free port>, without /v1
//   LLAMA_KEY               llama.cpp's key; Ollama checks none
//
// Tests import all three from test/real-servers/servers.ts, because the test setup removes keys from the environment.
// Both serve the model `tiny` with a context of 4,096 tokens, about one to a byte. See tiny-model.mjs for its replies.
// Ollama also serves it as `thinker`, with a template that lets it reason.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { stopServers } from '../loopback-server.mjs';
import { LLAMA_KEY, startLlama, startOllama } from './servers.mjs';
import { writeTinyModel } from './tiny-model.mjs';

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error('Usage: node scripts/real-servers/run.mjs <command> [arguments]');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'hermes-real-servers-'));
let child;

async function finish(code) {
  await stopServers();
  rmSync(folder, { recursive: true, force: true });
  process.exit(code);
}

const exitCodeOf = (signal) => 128 + constants.signals[signal];
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => (child ? child.kill(signal) : finish(exitCodeOf(signal))));
}

try {
  const model = join(folder, 'tiny.gguf');
  writeTinyModel(model);
  const LLAMA_URL = await startLlama(model);
  const OLLAMA_URL = await startOllama(model, folder);
  child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, LLAMA_URL, LLAMA_KEY, OLLAMA_URL } });
  const [code, signal] = await once(child, 'exit');
  await finish(code ?? exitCodeOf(signal));
} catch (error) {
  console.error(error.message);
  await finish(1);
}
