import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asObject, compact, isObject } from '@hermes/provider-core/json';
import { CONNECTION_KEYS, type Connection, readConnection, readProviderOptions, readTimeout } from './connection.js';
import { fold, type Keys, keysNamed, Section } from './section.js';

/** The keys of an entry that has no URL, and only adjusts an installed provider. */
const TUNING_KEYS = keysNamed('request_timeout_seconds', 'stale_timeout_seconds', 'models', 'ollama_num_ctx');

const ENDPOINT_KEYS: Keys = {
  ...CONNECTION_KEYS,
  ...TUNING_KEYS,
  ...keysNamed('name', 'enabled', 'context_length'),
  default_model: ['model'],
  // Hermes Agent writes these for its own use.
  ...keysNamed('provider', 'discover_models', 'models_discovered', 'rate_limit_delay'),
};

const PER_MODEL_KEYS: Keys = keysNamed('context_length', 'timeout_seconds');

/** An entry of `providers` or `custom_providers`. */
export interface Endpoint {
  /** Its key and its `name`, as slugs. The first names its profile. */
  names: string[];
  displayName: string;
  model: string | undefined;
  models: string[];
  connection: Connection;
  section: Section;
  /** Whether it comes from `custom_providers`, the older of the two sections. */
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

/** An entry's `models`, each with its own settings. */
function readModels(section: Section): [id: string, settings: Section][] {
  const models = section.raw('models') ?? [];
  const items = isObject(models) ? Object.entries(models) : [...[models].flat().entries()];
  return items.flatMap(([step, item]) => {
    const within = [section.key('models'), step];
    const id = typeof step === 'string' ? step : section.textAt(within, isObject(item) ? (item.id ?? item.name) : item);
    const settings = new Section(section.source, [...section.path, ...within], asObject(item), PER_MODEL_KEYS, true);
    return id ? [[id, settings]] : [];
  });
}

/** An entry's key and its `name`, as they are written. */
function namesOf(section: Section): string[] {
  return [section.path.at(-1), section.text('name')].filter((name) => typeof name === 'string');
}

/** An entry's `request_timeout_seconds`, and the `timeout_seconds` of each of its models. */
function readTimeouts(section: Section): Connection['timeouts'] {
  const timeouts = new Map<string, number>();
  for (const [id, one] of [['*', section] as const, ...readModels(section)]) {
    const timeout = readTimeout(one, one === section ? 'request_timeout_seconds' : 'timeout_seconds');
    if (timeout) timeouts.set(id, timeout);
  }
  return timeouts.size > 0 ? timeouts : undefined;
}

/** The settings in each entry that has no URL, with the name of the provider that they are for. */
export function readTunings(entries: Section[]): [provider: string, settings: Connection][] {
  return entries.flatMap((entry) => {
    if (entry.raw('base_url') !== undefined) return [];
    const settings = compact({ timeouts: readTimeouts(entry), providerOptions: readProviderOptions(entry) });
    return settings ? [[namesOf(entry)[0] ?? '', settings]] : [];
  });
}

function readEndpoint(section: Section): Endpoint[] {
  const written = namesOf(section);
  const displayName = written.at(-1);
  if (!displayName?.trim()) return section.warn([], 'has no name, so it is ignored.') ?? [];
  if (section.raw('base_url') === undefined) {
    const tunes = section.holdsOnly(TUNING_KEYS) && Object.keys(TUNING_KEYS).some((name) => section.raw(name));
    return tunes ? [] : (section.warn([], 'has no base_url, so it is not an endpoint.') ?? []);
  }
  const models = readModels(section);
  const lengths = [['*', section] as const, ...models].map(([id, one]) => [id, one.number('context_length', 1)]);
  const contextLengths = compact(Object.fromEntries(lengths));
  const model = section.text('default_model');
  const names = [...new Set(written.map(slug))];
  const connection = { ...readConnection(section), ...compact({ contextLengths, timeouts: readTimeouts(section) }) };
  const older = fold(String(section.path[0])) !== 'providers';
  return [{ names, displayName, model, models: models.map(([id]) => id), connection, section, older }];
}

/** The entries of `providers` and then `custom_providers` that are enabled. */
export function readEntries(root: Section): Section[] {
  return ['providers', 'custom_providers']
    .flatMap((name) => root.children(name, ENDPOINT_KEYS))
    .filter((section) => section.flag('enabled') !== false);
}

const trimmed = (url = ''): string => url.trim().replace(/(?<!\/)\/+$/, '');

/** The endpoints in the order that a name is searched for. */
export function readEndpoints(entries: Section[]): Endpoint[] {
  const endpoints = entries.flatMap(readEndpoint);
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
