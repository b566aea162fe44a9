import type { ProtocolRequest } from '@hermes/provider-core';

const NAMES = ['messages', 'reasoning', 'sessionId'] as const;
type Name = (typeof NAMES)[number];
type Readers = { [K in Name]: () => ProtocolRequest[K] };

const READERS = Symbol();

/**
 * Every request shares these getters. V8 keeps a getter that is written in an object literal among its long-lived
 * objects, and with it the whole call, history included, until the next full collection.
 */
const GETTERS: PropertyDescriptorMap = Object.fromEntries(
  NAMES.map((name) => {
    function get(this: { [READERS]: Readers }): unknown {
      return this[READERS][name]();
    }
    return [name, { get, enumerable: true, configurable: true }];
  }),
);

/** Adds the fields that are worked out only if the protocol reads them. */
export function withLazyFields(request: Omit<ProtocolRequest, Name>, readers: Readers): ProtocolRequest {
  (request as { [READERS]?: Readers })[READERS] = readers;
  return Object.defineProperties(request, GETTERS) as ProtocolRequest;
}
