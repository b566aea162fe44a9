import { getHeapStatistics } from 'node:v8';
import type { Catalog, Price } from '@hermes/provider-catalog';
import { defaultRegistry } from '@hermes/provider-core';
import { redisStore } from '@hermes/provider-redis';
import type { Platform } from '../settings/options.js';
import { BodyParser } from './body-parser.js';

/** A body is in memory as text, parsed and encoded again, and text that is not Latin-1 takes two bytes a character. */
const HEAP_PER_BODY_BYTE = 8;
const HEAP_FOR_ITEMS = 1 / 32;

/** What a gateway can do on Node: open a store by its URL, look prices up, and size itself by the heap. */
export function nodePlatform(): Platform {
  let catalog: Promise<Catalog> | undefined;
  const heap = getHeapStatistics().heap_size_limit;
  const bodies = new BodyParser(heap * HEAP_FOR_ITEMS);
  return {
    maxTotalBodyBytes: heap / HEAP_PER_BODY_BYTE,
    parseRepeated: (bytes, owner) => bodies.parse(bytes, owner),
    openStore: redisStore,
    async listPrice({ profile, baseUrl }, model) {
      catalog ??= import('@hermes/provider-catalog').then(({ createCatalog }) => createCatalog());
      const priceAt = async (url: string): Promise<Price | undefined> =>
        (await (await catalog)?.describe(profile, [model], { baseUrl: url }))?.[0]?.price?.value;
      // A vendor that is reached through the company's own proxy still bills its list price.
      const home = (
        await defaultRegistry()
          .get(profile.name)
          .catch(() => undefined)
      )?.baseUrl;
      return (await priceAt(baseUrl)) ?? (await priceAt(profile.baseUrl)) ?? (home ? priceAt(home) : undefined);
    },
  };
}
