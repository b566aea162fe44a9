// The data of https://models.dev: `{ [provider]: { api?, doc, models: { [id]: model } } }`.

import type { JsonObject } from '@hermes/provider-core';
import { hostMatches, hostnameOf, pathOf } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import { amount, isNamedFree, type Quote, toPrice } from '../price.js';
import type { Facts, Rates } from '../types.js';
import { at, flagAt, listedAt, sizeAt } from './fields.js';

/** What is known of the endpoint that is being looked for. */
export interface Endpoint {
  url: URL;
  /** The profile's name and aliases, in lower case. */
  names: string[];
  /** Whether another source knows the host as that of the vendor with this name. */
  belongsTo(name: string): boolean;
}

/** A path without its version segments, which differ between clients of one API. It ends with a slash. */
const productPath = (url: string): string => `${pathOf(url)}/`.replace(/\/v\d\w*(?=\/)/g, '');

/** The providers whose API URL holds the endpoint. One host may sell several products, so the longest path wins. */
function byUrl(data: JsonObject, url: URL): string[] {
  const path = productPath(url.href);
  const matches = Object.keys(data)
    .map((id) => ({ id, api: asString(asObject(data[id]).api) }))
    .filter(({ api }) => hostnameOf(api) === url.hostname && path.startsWith(productPath(api)))
    .map(({ id, api }) => ({ id, depth: productPath(api).length }));
  const deepest = Math.max(...matches.map(({ depth }) => depth));
  return matches.filter(({ depth }) => depth === deepest).map(({ id }) => id);
}

/** A provider with an SDK of its own lists no API URL. A name alone proves nothing: the host must agree. */
function byVendor(data: JsonObject, { url, names, belongsTo }: Endpoint): string[] {
  return Object.keys(data).filter((id) => {
    const { api, doc } = asObject(data[id]);
    if (belongsTo(id)) return !api || names.includes(id);
    const domain = hostnameOf(asString(doc)).split('.').slice(-2).join('.');
    // Documentation on GitHub says nothing about a host, so there the domain must bear the provider's name.
    const agrees = domain === 'github.com' ? url.hostname.split('.').at(-2) === id : hostMatches(url.hostname, domain);
    return !api && names.includes(id) && agrees;
  });
}

/** The models that models.dev lists for an endpoint, by id. */
export function modelsAt(data: JsonObject, endpoint: Endpoint): JsonObject {
  const exact = byUrl(data, endpoint.url);
  const ids = exact.length > 0 ? exact : byVendor(data, endpoint);
  // A subscription may share its vendor's URL, under a longer id such as `acme-coding-plan`.
  const id = endpoint.names.find((name) => ids.includes(name)) ?? ids.sort((a, b) => a.length - b.length)[0];
  return id ? asObject(asObject(data[id]).models) : {};
}

export function countModels(data: JsonObject): number {
  const counts = Object.values(data).map((provider) => Object.keys(asObject(asObject(provider).models)).length);
  return counts.reduce((sum, count) => sum + count, 0);
}

function ratesOf(cost: JsonObject): Partial<Rates> {
  return {
    input: amount(cost.input),
    output: amount(cost.output),
    cacheRead: amount(cost.cache_read),
    cacheWrite: amount(cost.cache_write),
    reasoning: amount(cost.reasoning),
  };
}

function quoteOf(cost: JsonObject): Quote {
  const tiers = asObjects(cost.tiers)
    .filter((tier) => (at(tier, 'tier.type') ?? 'context') === 'context')
    .map((tier) => ({ ...ratesOf(tier), aboveInputTokens: asNumber(at(tier, 'tier.size')) }));
  // `context_over_200k` repeats a tier under a fixed threshold, which may not be the real one.
  if (tiers.length === 0 && cost.context_over_200k) {
    tiers.push({ ...ratesOf(asObject(cost.context_over_200k)), aboveInputTokens: 200_000 });
  }
  return { ...ratesOf(cost), tiers };
}

export function modelsDevFacts(models: JsonObject, id: string): Facts {
  const model = asObject(models[id]);
  return {
    contextTokens: sizeAt(model, 'limit.context'),
    maxOutputTokens: sizeAt(model, 'limit.output'),
    tools: flagAt(model, 'tool_call'),
    vision: listedAt(model, 'modalities.input', 'image'),
    reasoning: flagAt(model, 'reasoning'),
    price: toPrice(quoteOf(asObject(model.cost)), isNamedFree(id)),
  };
}
