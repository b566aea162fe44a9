import type { Adjust, CacheControl, JsonObject } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import type { Traits } from './traits.js';

const isTextDocument = (block: JsonObject): boolean => 'document' in block && asObject(block.document).format !== 'pdf';

/** Adds a cache point that covers `blocks`, or as many of them as Converse allows. */
export function addCachePoint(
  blocks: JsonObject[],
  cache: CacheControl | undefined,
  traits: Traits,
  adjust: Adjust,
): void {
  if (!cache) return;
  // Straight after reasoning or a document other than a PDF, a point is a 400; so is one with nothing before it.
  const at = blocks.findLastIndex((block) => !isTextDocument(block) && !block.reasoningContent) + 1;
  const before = blocks[at - 1];
  if (before?.cachePoint) return;
  if (!before || traits.cachePoints === 'nowhere' || (traits.cachePoints === 'after-text' && !before.text)) {
    adjust('cache_control', 'dropped', 'this model takes no cache point there');
    return;
  }
  const hour = cache.ttl === '1h';
  if (hour && !traits.hourLongCache) adjust('cache_control.ttl', 'dropped', 'this model caches for five minutes');
  blocks.splice(at, 0, { cachePoint: { type: 'default', ...(hour && traits.hourLongCache && { ttl: '1h' }) } });
}
