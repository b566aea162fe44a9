import type { Alias, AliasTarget } from '@hermes/provider-client';
import type { Env } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { readVariable, type Setting } from './reader.js';

/** A target's own settings, which the client checks. */
const PASSED_ON = [
  'provider',
  'base_url',
  'api_key',
  'api_mode',
  'headers',
  'extra_body',
  'provider_options',
  'timeout_ms',
  'idle_timeout_ms',
] as const;

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

export function readTarget(setting: Setting, env: Env, weighted: boolean): AliasTarget {
  if (!isObject(setting.value)) return { model: setting.text() };
  const {
    model,
    weight,
    api_key_env: variable,
    ...rest
  } = setting.fields('model', 'weight', 'api_key_env', ...PASSED_ON);
  if (weight && !weighted) weight.fail('applies only to targets. Fallbacks are tried in order.');
  if (variable) rest.api_key?.fail('cannot be set beside api_key_env. Keep one.');
  rest.api_key?.refuseVariable('api_key_env');
  for (const [, header] of rest.headers?.entries() ?? []) header.refuseVariable('an endpoint in config.yaml');
  return {
    ...Object.fromEntries(Object.entries(rest).map(([name, { value }]) => [camelCase(name), value])),
    model: model?.text() ?? setting.fail('needs a model.'),
    ...(weight && { weight: weight.number() }),
    ...(variable && { apiKey: readVariable(variable, env) }),
  };
}

export function readAlias(setting: Setting, env: Env): Alias {
  if (Array.isArray(setting.value)) setting.fail('is a list. Put it under targets for a pool, or under fallbacks.');
  if (!isObject(setting.value)) return setting.text();
  const { targets, fallbacks } = setting.fields('targets', 'fallbacks');
  const pool = targets?.items().map((target) => readTarget(target, env, true));
  if (!pool?.length) return (targets ?? setting).fail('needs at least one model under targets.');
  return { targets: pool, fallbacks: fallbacks?.items().map((fallback) => readTarget(fallback, env, false)) ?? [] };
}
