import type { Price } from '@hermes/provider-catalog/price';
import type { Env } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import type { RedisStore } from '@hermes/provider-redis';
import type { Aliases, GatewayConfig, KeyOptions } from './options.js';
import type { Setting } from './reader.js';

/** The name of the operator's own token in the log and the metrics. */
export const OPERATOR = 'operator';
/** A token travels in a header. */
export const TOKEN: RegExp = /^[!-~]([ -~]*[!-~])?$/;
const STORE_URL = /^(redis|valkey)s?:\/\/[^/]/i;
const LONGEST_WAIT_SECONDS = 86_400;

function readMap<T>(
  setting: Setting | undefined,
  read: (value: Setting, name: string) => T,
): Record<string, T> | undefined {
  return setting && Object.fromEntries(setting.entries().map(([name, value]) => [name, read(value, name)]));
}

function readVariable(setting: Setting, env: Env): string {
  const name = setting.text();
  // Someone may have put the secret itself here, so only what looks like a variable is quoted.
  const shown = /^[A-Z][A-Z\d]*(_[A-Z\d]+)*$/.test(name) ? `${name}, which` : 'a variable that';
  if (!/^\w+$/.test(name)) setting.fail('must be the bare name of a variable, such as TEAM_A_TOKEN.');
  return env[name]?.trim() || setting.fail(`names ${shown} is not set.`);
}

function readTarget(setting: Setting, weighted: boolean): { model: string; weight?: number } {
  if (!isObject(setting.value)) return { model: setting.text() };
  const { model, weight } = setting.fields('model', 'weight');
  if (weight && !weighted) weight.fail('applies only to targets. Fallbacks are tried in order.');
  return { model: model?.text() ?? setting.fail('needs a model.'), ...(weight && { weight: weight.positiveNumber() }) };
}

function readAlias(setting: Setting): Aliases[string] {
  if (Array.isArray(setting.value)) setting.fail('is a list. Put it under targets for a pool, or under fallbacks.');
  if (!isObject(setting.value)) return setting.text();
  const { targets, fallbacks } = setting.fields('targets', 'fallbacks');
  const pool = targets?.items().map((target) => readTarget(target, true));
  if (!pool?.length) return (targets ?? setting).fail('needs at least one model under targets.');
  return { targets: pool, fallbacks: fallbacks?.items().map((fallback) => readTarget(fallback, false)) ?? [] };
}

function readModelNames(setting: Setting): string[] {
  return setting.items().map((item) => {
    const name = item.text();
    return name.includes(',') ? item.fail('holds a comma. Write a list as [one, two].') : name;
  });
}

function readKeys(setting: Setting | undefined, env: Env, operatorToken: string | undefined): GatewayConfig['keys'] {
  const owners = new Map([[operatorToken, `the ${OPERATOR}`]]);
  return readMap(setting, (key, name): KeyOptions => {
    if (name === OPERATOR) key.fail("is the name of the operator's own token. Choose another.");
    const fields = key.fields('token_env', 'token', 'models', 'requests_per_minute', 'tokens_per_day', 'usd_per_day');
    if (fields.token_env) fields.token?.fail('cannot be set beside token_env. Keep one.');
    const source = fields.token_env ?? fields.token ?? key.fail('needs token_env, the variable that holds its token.');
    const token = fields.token_env ? readVariable(source, env) : source.text();
    if (fields.token && /^\$\{?\w+\}?$/.test(token)) source.fail('does not read variables. Use token_env.');
    if (!TOKEN.test(token)) source.fail('must give a token of printable ASCII, since it travels in a header.');
    if (owners.has(token)) source.fail(`gives the same token as ${owners.get(token)}. Each key needs its own.`);
    owners.set(token, name);
    return {
      token,
      models: fields.models && readModelNames(fields.models),
      requests_per_minute: fields.requests_per_minute?.wholeNumber(),
      tokens_per_day: fields.tokens_per_day?.wholeNumber(),
      usd_per_day: fields.usd_per_day?.number(),
    };
  });
}

function readStore(store: Setting | undefined, variable: Setting | undefined, env: Env): GatewayConfig['store'] {
  if (variable) store?.fail('cannot be set beside store_env. Keep one.');
  if (isObject(store?.value) && typeof store.value.shareSpending === 'function')
    return store.value as unknown as RedisStore;
  const url = variable ? readVariable(variable, env) : store?.text();
  if (url === undefined || (STORE_URL.test(url) && URL.canParse(url))) return url;
  return (variable ?? store)?.fail('must give a URL such as redis://host:6379, or rediss:// for TLS.');
}

function readPrice(setting: Setting): Price {
  const rates = setting.fields('input', 'output', 'cacheRead', 'cacheWrite', 'cacheWrite1h', 'reasoning', 'perRequest');
  if (!rates.input || !rates.output) setting.fail('needs input and output, in US dollars per million tokens.');
  return Object.fromEntries(Object.entries(rates).map(([name, rate]) => [name, rate.number()])) as unknown as Price;
}

function readOrigin(setting: Setting): string {
  const text = setting.text();
  if (text === '*') return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && !url.host.includes('*') && url.pathname.length <= 1) return `${url.protocol}//${url.host}`;
  return setting.fail('must be an origin such as https://app.example.com, or "*".');
}

function readSeconds(setting: Setting | undefined, seconds: number | undefined): number | undefined {
  return seconds && seconds > LONGEST_WAIT_SECONDS
    ? setting?.fail(`must be at most ${LONGEST_WAIT_SECONDS}.`)
    : seconds;
}

/** Checks the settings, from a file or from options, and gives them in their plainest form with variables filled in. */
export function readConfig(root: Setting, env: Env, operatorToken: string | undefined): GatewayConfig {
  const names = [
    'models',
    'keys',
    'store',
    'store_env',
    'prices',
    'cors',
    'drain_seconds',
    'keep_alive_seconds',
  ] as const;
  const { drain_seconds: drain, keep_alive_seconds: keepAlive, ...fields } = root.fields(...names);
  return {
    models: readMap(fields.models, readAlias),
    keys: readKeys(fields.keys, env, operatorToken),
    store: readStore(fields.store, fields.store_env, env),
    prices: readMap(fields.prices, readPrice),
    cors: fields.cors?.items().map(readOrigin),
    drain_seconds: readSeconds(drain, drain?.number()),
    keep_alive_seconds: readSeconds(keepAlive, keepAlive?.positiveNumber()),
  };
}
