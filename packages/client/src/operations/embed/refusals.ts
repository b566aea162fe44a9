// What a server's refusal of a batch says about it.
import { ProviderError } from '@hermes/provider-core';
import { LONGEST_WAIT_MS } from '../../recovery/decide.js';
import type { Job } from '../../recovery/job.js';

const NO_SUCH_FIELD = /unknown|unrecognized|unexpected|not (permitted|allowed|supported)|unsupported|additional/i;

/** A field that the request can do without, if the server has refused it. */
function refusedField({ kind, param = '', message }: ProviderError): string | undefined {
  if (kind !== 'bad_request' && kind !== 'server') return undefined;
  const words = `${param} ${message}`;
  if (/encoding[_ ]format|base64/i.test(words)) return 'encoding_format';
  return words.includes('input_type') && NO_SUCH_FIELD.test(words) ? 'input_type' : undefined;
}

/** Has one batch give way, once for each field. `refused` is shared by the call's batches, which leave those out. */
export function givingWay(refused: Set<string>): Job<unknown>['giveWay'] {
  const tried = new Set<string>();
  return async (error, { log }) => {
    const field = refusedField(error);
    if (!field || tried.has(field) || !String(log.sent?.body).includes(`"${field}":`)) return undefined;
    return () => {
      tried.add(field);
      refused.add(field);
    };
  };
}

/** Whether a smaller batch might pass: this one may be too large, or hold one bad text. `settings` are its other fields. */
export function mayBlameTexts(error: unknown, settings: readonly string[]): error is ProviderError {
  if (!(error instanceof ProviderError)) return false;
  const { kind, status, param, message } = error;
  if (kind === 'context_overflow' || kind === 'content_filter') return true;
  if (kind !== 'bad_request' || status === undefined) return false;
  if (param) return /^(\$\.)?(input|texts?|contents?)\b/.test(param);
  const words = message.toLowerCase();
  return !settings.some((name) => words.includes(name.toLowerCase()));
}

/** Whether the host asks for a slower pace, and not for a wait too long to sit out. */
export function isThrottled(error: unknown): boolean {
  return error instanceof ProviderError && error.kind === 'rate_limit' && (error.retryAfterMs ?? 0) <= LONGEST_WAIT_MS;
}
