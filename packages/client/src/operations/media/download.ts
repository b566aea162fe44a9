import { ProviderError } from '@hermes/provider-core';
import { hostnameOf, isLoopback, sameOrigin } from '@hermes/provider-core/hooks';
import type { CodecReply } from '@hermes/provider-core/operations';
import { type Attempt, caOf } from '../../attempt/attempt.js';
import type { Wait } from '../../call/wait.js';
import { usualTimeouts } from '../../recovery/try-target.js';
import { exchange, MAX_REDIRECTS } from '../../transport/exchange.js';
import { USER_AGENT } from '../../transport/user-agent.js';
import { readReply } from '../codecs/read-body.js';
import { checkAddresses, isPublicName, notPublic, publicLookup } from './public-host.js';

const RETRIES = 2;

/** Whether the host is the machine that gave the reply. */
function isProviders(host: string, baseUrl: string): boolean {
  const own = hostnameOf(baseUrl);
  return host === own || (isLoopback(host) && isLoopback(own));
}

async function follow(attempt: Attempt, url: string, wait: Wait, hops = 0): Promise<CodecReply> {
  const { state, profile, context, log } = attempt;
  const host = hostnameOf(url);
  const mustBePublic = !isProviders(host, context.baseUrl);
  if (!host || !/^https?:/i.test(url) || (mustBePublic && !isPublicName(host))) throw notPublic();
  if (mustBePublic && state.transport.isRuntimeFetch) await checkAddresses(host);
  // The key and the user's headers go only to the provider's own origin.
  const isOwn = sameOrigin(url, context.baseUrl);
  const { 'content-type': _, ...own } = (isOwn && log.sent?.headers) || {};
  const { origin, pathname, search } = new URL(url);
  const headers = { 'user-agent': USER_AGENT, ...own, accept: '*/*' };
  const request = { url: origin + pathname + search, method: 'GET', headers };
  const sender = state.transport.sender(
    origin,
    isOwn ? caOf(profile) : undefined,
    mustBePublic ? publicLookup : undefined,
  );
  const open: Parameters<typeof exchange<CodecReply | string>>[3] = (status, headers) => {
    if (status < 300) return readReply({ status, headers, profile });
    const location = String(headers.location ?? '');
    if (status < 400 && hops < MAX_REDIRECTS && location && URL.canParse(location, url))
      return { write: () => true, end: () => new URL(location, url).href };
    throw new ProviderError('server', `its URL gave HTTP ${status}`, { retryable: status >= 500 || status === 429 });
  };
  const reply = await exchange(sender, request, wait, open, 'manual');
  return typeof reply === 'string' ? follow(attempt, reply, wait, hops + 1) : reply;
}

/** Fetches a result that a finished attempt left at a URL. It has the timeouts of an attempt. */
export function download(attempt: Attempt, url: string): Promise<CodecReply> {
  const { state, call } = attempt;
  const usual = usualTimeouts(state, attempt);
  const { timeoutMs = usual.timeoutMs, idleTimeoutMs = usual.idleTimeoutMs } = call.options;
  return call.lifetime.bound({ timeoutMs, idleTimeoutMs }, async (wait) => {
    for (let retries = 0; ; retries++) {
      try {
        return await follow(attempt, url, wait);
      } catch (error) {
        if (wait.over || retries === RETRIES || !(error instanceof ProviderError && error.retryable)) throw error;
        await call.lifetime.sleep(200 * 2 ** retries);
      }
    }
  });
}
