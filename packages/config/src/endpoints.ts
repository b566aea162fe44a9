import { isObject, type JsonObject, ProviderError } from '@hermes/provider-core';
import { CONNECTION_KEYS, type Connection, readConnection } from './connection.js';
import type { Keys, Section } from './section.js';

const ENDPOINT_KEYS: Keys = { ...CONNECTION_KEYS, name: [], enabled: [], default_model: ['model'], models: [] };

/** An entry of `providers` or `custom_providers`. */
export interface Endpoint {
  /** Its key and its `name`, as slugs. The first names its profile. */
  names: string[];
  displayName: string;
  model: string | undefined;
  models: string[];
  connection: Connection;
  section: Section;
  /** From `custom_providers`. */
  older: boolean;
}

/** Names compare in lower case, with hyphens for spaces. A colon would end the name in a model string. */
function slug(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s:\p{C}]+/gu, '-');
}

/** A provider's name as it goes into `provider:model`. */
export function providerName(written: string): string {
  const endpoint = /^\s*custom:(.+)/is.exec(written)?.[1];
  return endpoint ? `custom:${slug(endpoint)}` : slug(written);
}

function readModels(section: Section): string[] {
  const models = section.raw('models') ?? [];
  if (isObject(models)) return Object.keys(models);
  return [models].flat().flatMap((item, i) => {
    const id = isObject(item) ? (item.id ?? item.name) : item;
    return section.textAt([section.key('models'), i], id) ?? [];
  });
}

function readEndpoint(section: Section, older: boolean): Endpoint[] {
  if (section.flag('enabled') === false) return [];
  const key = section.path.at(-1);
  const written = [typeof key === 'string' && key, section.text('name')].filter((name) => typeof name === 'string');
  const displayName = written.at(-1);
  if (!displayName?.trim()) return section.warn([], 'has no name, so it is ignored.') ?? [];
  if (section.raw('base_url') === undefined)
    return section.warn([], 'has no base_url, so it is not an endpoint.') ?? [];
  const [model, models] = [section.text('default_model'), readModels(section)];
  const names = [...new Set(written.map(slug))];
  return [{ names, displayName, model, models, connection: readConnection(section), section, older }];
}

const trimmed = (url = ''): string => url.trim().replace(/(?<!\/)\/+$/, '');

/** The endpoints in the order that a name is searched for. */
export function readEndpoints(root: Section): Endpoint[] {
  const endpoints = ['providers', 'custom_providers'].flatMap((name, older) =>
    root.children(name, ENDPOINT_KEYS).flatMap((section) => readEndpoint(section, older > 0)),
  );
  const urls = new Map<string | undefined, string>();
  for (const { names, connection, section } of endpoints) {
    const url = trimmed(connection.baseUrl);
    if (!urls.has(names[0])) urls.set(names[0], url);
    if (urls.get(names[0]) !== url) section.warn([], `is hidden by another endpoint named "${names[0]}". Rename one.`);
  }
  return endpoints;
}

/** The endpoints at a URL, in the order that their `extra_body` is matched. */
export function endpointsAt(endpoints: readonly Endpoint[], baseUrl: string | undefined): Endpoint[] {
  const url = trimmed(baseUrl);
  return endpoints.filter(({ connection }) => trimmed(connection.baseUrl) === url).sort((a, b) => +b.older - +a.older);
}

/** The first endpoint that is for this model, else the first that is for any model. */
export function endpointFor(candidates: readonly Endpoint[], model: string): Endpoint | undefined {
  const same = (id: string): boolean => id.toLowerCase() === model.toLowerCase();
  return (
    candidates.find((one) => one.model && [one.model, ...one.models].some(same)) ?? candidates.find((one) => !one.model)
  );
}

/** The `extra_body` for a call. Entries are never combined. */
export function extraBodyFor(endpoints: readonly Endpoint[], baseUrl: string, model: string): JsonObject | undefined {
  const candidates = endpointsAt(endpoints, baseUrl).filter(({ connection }) => connection.extraBody);
  const connection = endpointFor(candidates, model)?.connection;
  if (connection?.fault) throw new ProviderError('config', connection.fault);
  return connection?.extraBody;
}
