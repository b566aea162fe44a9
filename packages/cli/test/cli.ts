import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { type Reply, type ServerOptions, startServer } from '@hermes/provider-testkit';
import type { TestContext } from 'vitest';

const BIN = fileURLToPath(new URL('../bin.js', import.meta.url));

interface RunOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  cwd?: string;
}

/** A user with an empty folder, whose `HERMES_HOME` is `home` within it. The command that they run is the built one. */
export function user(files: Record<string, string | Buffer> = {}) {
  const dir = mkdtempSync(join(String(process.env.HERMES_HOME), 'user-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content, { mode: 0o600 });
  }
  const ambient = { ...process.env, HERMES_HOME: join(dir, 'home'), NO_COLOR: '1', npm_config_offline: 'true' };
  const launch = (command: string, args: string[], { env, cwd = '.' }: RunOptions = {}) =>
    spawn(command, args, { cwd: join(dir, cwd), env: { ...ambient, ...env } });

  async function exec(command: string, args: string[], options: RunOptions = {}) {
    const child = launch(command, args, options);
    child.stdin.on('error', () => undefined).end(options.input);
    const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { out, err, code, json: () => JSON.parse(out) };
  }
  return {
    dir,
    exec,
    run: (args: string[], options?: RunOptions) => exec(process.execPath, [BIN, ...args], options),
    start: (args: string[], options?: RunOptions) => launch(process.execPath, [BIN, ...args], options),
  };
}

/** A scripted server that closes with the test. */
export async function serverFor(context: TestContext, replies: Reply | Reply[], options?: ServerOptions) {
  const server = await startServer(replies, options);
  context.onTestFinished(() => server.close());
  return server;
}
