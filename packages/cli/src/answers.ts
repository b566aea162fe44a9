import { ProviderError } from '@hermes/provider-core';
import { connect } from './connect.js';
import type { Provider } from './providers.js';
import type { Setup } from './setup.js';

const WAIT_MS = 2000;

/** Whether a listing failed with no reply at all. Any HTTP status shows that a server is there. */
function gotNoAnswer(error: unknown): boolean {
  if (error instanceof ProviderError) return error.kind === 'network' || error.kind === 'timeout';
  return error instanceof Error && error.name === 'TimeoutError';
}

/** Whether one of the user's own endpoints fails to answer. A vendor's is assumed to be up, and is not contacted. */
export async function isDown(setup: Setup, { name, source, profile, credential, ready }: Provider): Promise<boolean> {
  const hasOwnUrl = source.layer !== 'bundled' || (profile.baseUrlEnvVar && setup.env[profile.baseUrlEnvVar]);
  if (!ready || !(hasOwnUrl || credential.status === 'optional')) return false;
  try {
    const { client } = await connect(setup, name, {}, { maxRetries: 0 });
    return gotNoAnswer((await client.listModels({ signal: AbortSignal.timeout(WAIT_MS) })).error);
  } catch (error) {
    return gotNoAnswer(error);
  }
}
