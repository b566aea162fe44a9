import type { ClientEvent } from '@hermes/provider-client';
import { note, warn } from './terminal/screen.js';

/** Tells the user why a call is taking longer, or going elsewhere. */
export function reportRecovery(event: ClientEvent): void {
  if (event.type === 'fallback')
    warn(`${event.from} failed (${event.kind ?? 'down'}). Trying ${event.provider}:${event.model}.`);
  if (event.type === 'retry')
    note(`${event.provider}: ${event.kind}. Trying again in ${(event.delayMs / 1000).toFixed(1)}s.`);
}
