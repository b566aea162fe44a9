import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../loopback-server.mjs';
import { condaProgram } from '../outside.mjs';
import { OLLAMA_TEMPLATE, OLLAMA_THINKING_TEMPLATE } from './templates.mjs';

export const LLAMA_KEY = 'test-key';
const CONTEXT = '4096';

/** With `rank` as its pooling, the server reranks in place of embedding. */
export function startLlama(model, pooling = 'mean') {
  const command = condaProgram('llama-server', 'llama.cpp=9222=cpu*');
  return startServer('/health', (port) => ({
    command,
    args: [
      ...['--model', model, '--alias', 'tiny', '--ctx-size', CONTEXT, '--embeddings', '--pooling', pooling],
      ...['--host', '127.0.0.1', '--port', String(port), '--api-key', LLAMA_KEY, '--offline', '--no-ui'],
      ...['--parallel', '1', '--threads', '1'],
    ],
  }));
}

/** Ollama keeps its identity and models under `home`. */
export async function startOllama(model, home) {
  const command = condaProgram('ollama', 'ollama=0.24.0=cpu*');
  const env = { HOME: home, OLLAMA_NO_CLOUD: '1', OLLAMA_CONTEXT_LENGTH: CONTEXT };
  const origin = await startServer('/api/version', (port) => ({
    command,
    args: ['serve'],
    env: { ...env, OLLAMA_HOST: `127.0.0.1:${port}` },
  }));
  const modelfile = join(home, 'Modelfile');
  for (const [name, template] of Object.entries({ thinker: OLLAMA_THINKING_TEMPLATE, tiny: OLLAMA_TEMPLATE })) {
    writeFileSync(modelfile, `FROM ${model}\nPARAMETER num_thread 1\nTEMPLATE """${template}"""\n`);
    execFileSync(command, ['create', name, '-f', modelfile], { env: { ...env, OLLAMA_HOST: origin }, stdio: 'pipe' });
  }
  return origin;
}
