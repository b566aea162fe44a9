// Starts other people's servers on loopback for a test or benchmark, and stops them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 60_000;
const STOP_MS = 5000;
const running = new Set();

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const answers = (url) =>
  fetch(url, { signal: AbortSignal.timeout(1000) }).then(
    (response) => response.ok,
    () => false,
  );

/**
 * Runs the `{ command, args, env }` that `launch` gives for a free port, and returns the server's origin once
 * `readyPath` answers. The server sees PATH and `env` only, so no key or proxy of the user's.
 */
export async function startServer(readyPath, launch) {
  const port = await freePort();
  const { command, args, env } = launch(port);
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  const keep = (text) => {
    log = (log + text).slice(-4000);
  };
  for (const output of [child.stdout, child.stderr]) output.on('data', keep);
  await once(child, 'spawn');
  running.add(child.on('exit', () => running.delete(child)));

  const origin = `http://127.0.0.1:${port}`;
  for (const deadline = Date.now() + START_MS; running.has(child) && Date.now() < deadline; await sleep(100)) {
    if (await answers(origin + readyPath)) return origin;
  }
  throw new Error(`${command} did not start. Its last output:\n${log}`);
}

/** Stops every server that `startServer` started. */
export function stopServers() {
  return Promise.all(
    [...running].map(async (child) => {
      const force = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
      child.kill();
      await once(child, 'exit');
      clearTimeout(force);
    }),
  );
}
