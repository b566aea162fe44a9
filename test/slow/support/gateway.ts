import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished, vi } from 'vitest';
import type { user } from '../../../packages/cli/test/cli.js';
import { freePort } from '../../../scripts/loopback-server.mjs';
import { valkey } from '../../../scripts/peers.mjs';

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

/** The built `serve` command, as this user, until the test ends. `lines` fills with its log. */
export async function serveAs(who: ReturnType<typeof user>, env = {}) {
  const child = who.start(['serve', '--config', 'gateway.yaml', '--port', '0', '--json'], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = createInterface(child.stdout);
  const lines = [];
  const gateway = { child, lines, stderr: '' };
  child.stderr.on('data', (text) => (gateway.stderr += text));
  output.on('line', (line) => lines.push(JSON.parse(line)));
  await Promise.race([once(output, 'line'), once(child, 'close')]);
  if (!lines.length) throw new Error(gateway.stderr);
  const { url } = lines.shift();

  /** The status of one chat request, once its reply has been read. */
  async function chat(token: string, fields = {}) {
    const body = JSON.stringify({ model: 'up:m', messages: [{ role: 'user', content: 'Hi' }], ...fields });
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/chat/completions`, { method: 'POST', headers, body });
    await response.arrayBuffer();
    return response.status;
  }
  return Object.assign(gateway, { url, chat, health: async () => (await fetch(new URL('/health', url))).json() });
}

/** A Valkey on loopback that saves nothing, until the test ends. */
export async function startValkey(...settings: string[]) {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...settings];
  const server = {
    url: `redis://127.0.0.1:${port}`,
    child: undefined,
    async start() {
      server.child = spawn(valkey(), args, { cwd: process.env.HERMES_HOME });
      for await (const line of createInterface(server.child.stdout)) if (line.includes('Ready to accept')) return;
      throw new Error('Valkey did not start.');
    },
    async kill() {
      if (server.child.kill('SIGKILL')) await once(server.child, 'exit');
    },
  };
  onTestFinished(server.kill);
  await server.start();
  return server;
}
