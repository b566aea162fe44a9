import type { Histogram, MeterProvider } from '@opentelemetry/api';
import { SCHEMA_URL } from './attributes.js';

export const SCOPE = '@hermes/provider-otel';

/** The conventions' buckets: from 10 ms by doubling, and from one token by fours. */
const SECONDS = Array.from({ length: 14 }, (_, i) => 0.01 * 2 ** i);
const TOKENS = Array.from({ length: 14 }, (_, i) => 4 ** i);

export type Instruments = Record<'duration' | 'firstChunk' | 'tokens', Histogram>;

const made = new WeakMap<MeterProvider, Instruments>();

/** The histograms of a meter provider. It is asked for on each call, since the global one may be set at any time. */
export function instrumentsOf(provider: MeterProvider): Instruments {
  const known = made.get(provider);
  if (known) return known;
  const meter = provider.getMeter(SCOPE, undefined, { schemaUrl: SCHEMA_URL });
  const histogram = (name: string, description: string, unit: string, buckets: number[]): Histogram =>
    meter.createHistogram(`gen_ai.client.${name}`, {
      description,
      unit,
      advice: { explicitBucketBoundaries: buckets },
    });
  const instruments = {
    duration: histogram('operation.duration', 'The duration of a call, with its retries', 's', SECONDS),
    firstChunk: histogram('operation.time_to_first_chunk', 'The wait for the first event of a stream', 's', SECONDS),
    tokens: histogram('token.usage', 'The input and output tokens of a call', '{token}', TOKENS),
  };
  made.set(provider, instruments);
  return instruments;
}
