import { Refusal } from '@hermes/provider-dialects';
import { OPERATOR } from '../settings/config.js';
import type { Visit } from '../visit.js';

/** It is 200 while the store is down, since calls go on and a load balancer would otherwise drop every replica. */
export async function health(visit: Visit): Promise<void> {
  const { store } = visit.settings;
  const fault = await store?.fault();
  const working = { status: 'ok', store: store ? 'up' : 'memory' };
  visit.headers['cache-control'] = 'no-store';
  visit.sendJson(JSON.stringify(fault ? { status: 'degraded', store: 'down', cause: fault } : working));
}

export async function metrics({ key, settings, state, exchange, headers }: Visit): Promise<void> {
  if (key?.name !== OPERATOR) throw new Refusal(403, 'operator_only', "Only the operator's token may read /metrics.");
  const storeUp = !(await settings.store?.fault());
  headers['content-type'] = 'text/plain; version=0.0.4; charset=utf-8';
  exchange.send(
    200,
    headers,
    state.metrics.text({ openRequests: state.openRequests - 1, bodyBytes: state.memory.used, storeUp }),
  );
}
