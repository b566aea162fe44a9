// The key comes from its source, because the test setup removes every key from the environment.
export { LLAMA_KEY } from '../../scripts/real-servers/servers.mjs';

export const { LLAMA_URL = '', OLLAMA_URL = '' } = process.env;

if (!LLAMA_URL || !OLLAMA_URL) {
  throw new Error('No servers. Run: pnpm test:real');
}
