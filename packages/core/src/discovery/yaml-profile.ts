import { isObject, type JsonObject, parseJson } from '../json.js';
import type { YamlFile, YamlPath } from '../node/yaml-file.js';
import { secretsIn } from '../profile/secrets.js';
import type { Env } from '../profile/types.js';
import { PROFILE_FIELDS, validateProfile } from '../profile/validate.js';
import { declare } from './declaration.js';
import type { Plugin } from './plugin.js';

/** A copy whose keys have the letter case of the `known` ones. A key that is there in both cases stays unknown. */
export function withKnownCase(mapping: JsonObject, known: readonly string[]): JsonObject {
  const spelt = (key: string): string =>
    known.find((one) => one.toLowerCase() === key.toLowerCase() && !(one in mapping)) ?? key;
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [spelt(key), value]));
}

function fits(field: string, value: unknown): boolean {
  try {
    validateProfile({ [field]: value }, field);
    return true;
  } catch {
    return false;
  }
}

/** The value as it would read with its quotes removed, or with quotes added. */
function requoted(yaml: YamlFile, path: YamlPath, value: unknown, nested = false): unknown {
  if (typeof value === 'number' || typeof value === 'boolean') return yaml.typed(path, value);
  if (nested) return value;
  if (typeof value === 'string')
    return parseJson(value.toLowerCase().replace(/^yes$/, 'true').replace(/^no$/, 'false')) ?? value;
  if (Array.isArray(value)) return value.map((item, i) => requoted(yaml, [...path, i], item, true));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, requoted(yaml, [...path, key], item, true)]),
  );
}

/** Declares the profile at `path`. Without `name` or `extends`, it takes the plugin's own name. */
export function declareYaml(plugin: Plugin, yaml: YamlFile, path: YamlPath, written: unknown, name: string): void {
  const place = (field: string[]): string => yaml.at([...path, ...field]);
  if (!isObject(written) || Object.keys(written).length === 0) {
    throw new Error(`${place([])}: expected a profile's fields, such as name and baseUrl.`);
  }
  const profile = withKnownCase(written, [...PROFILE_FIELDS, 'extends']);
  for (const [field, value] of Object.entries(profile)) {
    if (fits(field, value)) continue;
    const other = requoted(yaml, [...path, field], value);
    if (typeof other !== 'object' || typeof value === 'object') profile[field] = fits(field, other) ? other : value;
  }
  const { baseUrl, modelsUrl, defaultHeaders: headers, extraBody, providerOptions } = profile;
  const secrets = [
    ...secretsIn({ baseUrl, headers, fields: [extraBody, providerOptions] }),
    ...secretsIn({ baseUrl: modelsUrl }),
  ];
  const variables = [...`${baseUrl} ${modelsUrl}`.matchAll(/\$\{(\w+)\}/g)].map(([, variable = '']) => variable);
  if (secrets.length + variables.length > 0) {
    profile.getSecrets ??= (env: Env = {}) => [
      ...secrets,
      ...secretsIn({ filled: variables.map((one) => env[one] ?? '') }),
    ];
  }
  declare(plugin, 'extends' in profile ? profile : { name, ...profile }, name, place);
}
