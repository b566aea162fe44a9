import './loopback-only.mjs';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

// Unit test files share a thread, and with it the libraries that Node has loaded. Each gets our own modules afresh.
vi.resetModules();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
vi.useRealTimers();
for (const name of ['hermes.provider-registry', 'hermes.linked-providers']) delete globalThis[Symbol.for(name)];

const AMBIENT = /(KEY|TOKEN|SECRET|_BASE_URL|_ACCOUNT_ID|_PROXY)$|^(AWS|AZURE|GOOGLE|GCLOUD|VERTEX|HERMES)_/i;
for (const name of Object.keys(process.env)) if (AMBIENT.test(name)) delete process.env[name];

const home = mkdtempSync(join(tmpdir(), 'hermes-home-'));
Object.assign(process.env, {
  HERMES_HOME: home,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_CONFIG_FILE: join(home, 'no-aws-config'),
  AWS_SHARED_CREDENTIALS_FILE: join(home, 'no-aws-credentials'),
  METADATA_SERVER_DETECTION: 'none',
  CLOUDSDK_CONFIG: join(home, 'no-gcloud'),
  NODE_OPTIONS: `--import=${new URL('./loopback-only.mjs', import.meta.url)}`,
});
afterAll(() => rmSync(home, { recursive: true, force: true }));
