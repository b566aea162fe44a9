import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stretched } from './recorded.mjs';
import { CHILD_ENV, scratch } from './stage.mjs';

/** A certificate for 127.0.0.1 that lasts a day, and that only this run's children trust. */
function throwawayCertificate() {
  const files = { key: join(scratch, 'key.pem'), cert: join(scratch, 'cert.pem') };
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=bench';
  const rest = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', files.key, '-out', files.cert];
  execFileSync('openssl', [...request.split(' '), ...rest], { stdio: 'pipe' });
  return files;
}

/** Starts a process that answers one workload in one dialect. Clients need `env` to trust it. */
export async function startMock(workload, dialect) {
  const tls = workload.https ? throwawayCertificate() : undefined;
  const settings = JSON.stringify({ workload, dialect, tls });
  const child = fork(new URL('../server/server.mjs', import.meta.url), [settings], { env: CHILD_ENV, execArgv: [] });
  const [baseUrl] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
  const { recording, chunks } = workload.reply;
  const textFile = recording && join(scratch, 'expected.txt');
  if (textFile) writeFileSync(textFile, stretched(recording, chunks).text);
  return {
    baseUrl,
    textFile,
    env: { ...CHILD_ENV, ...(tls && { NODE_EXTRA_CA_CERTS: tls.cert }) },
    release: () => child.send('release'),
    stop: () => child.kill(),
  };
}
