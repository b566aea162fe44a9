import type { Price } from '@hermes/provider-catalog/price';
import type { Env } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import type { RedisStore } from '@hermes/provider-redis';
import { readAlias } from './aliases.js';
import type { GatewayConfig, KeyOptions } from './options.js';
import { readMap, readVariable, type Setting } from './reader.js';

/** The name of the operator's own token in the log and the metrics. */
export const OPERATOR = 'operator';
/** A token travels in a header. */
export const TOKEN: RegExp = /^[!-~]([ -~]*[!-~])?$/;
const STORE_URL = /^(redis|valkey)s?:\/\/[^/]/i;
const LONGEST_WAIT_SECONDS = 86_400;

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
    fields.token?.refuseVariable('token_env');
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
    models: readMap(fields.models, (alias) => readAlias(alias, env)),
    keys: readKeys(fields.keys, env, operatorToken),
    store: readStore(fields.store, fields.store_env, env),
    prices: readMap(fields.prices, readPrice),
    cors: fields.cors?.items().map(readOrigin),
    drain_seconds: readSeconds(drain, drain?.number()),
    keep_alive_seconds: readSeconds(keepAlive, keepAlive?.positiveNumber()),
  };
}
