import type { ProviderEntry, ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { MASK, secretsIn } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import { applicationRoot, hermesHome } from '@hermes/provider-core/node';
import { credentialOf, describeCredential } from '../credential.js';
import { describeSource, loadSetup, providerAndModel, requireProfile } from '../setup.js';
import { shownUrl } from '../shown-url.js';
import { stdout } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

/** The fields of a profile that hold a user's own data. The others name things, such as a variable or a header. */
const USER_DATA = ['baseUrl', 'modelsUrl', 'defaultHeaders', 'extraBody', 'providerOptions'];

/** A profile's data as JSON, with `secrets` masked. */
function shown(value: unknown, field: string, secrets: readonly string[]): unknown {
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return value.map((item) => shown(item, field, secrets));
  if (isObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, shown(item, name, secrets)]));
  }
  if (typeof value !== 'string') return value;
  const held = secrets.filter((secret) => value.includes(secret));
  if (!/url$/i.test(field)) return held.length > 0 ? MASK : value;
  // A header's value may be as short as "1", which is also in `/v1`.
  return shownUrl(held.reduce((url, secret) => (secret.length < 6 ? url : url.replaceAll(secret, MASK)), value));
}

/** A header that the user added may be a credential under any name. A bundled provider's are known by their names. */
function secretsOf(profile: ProviderProfile, bundled: boolean): string[] {
  const { defaultHeaders, extraBody, providerOptions } = profile;
  const written = secretsIn({
    headers: bundled ? {} : defaultHeaders,
    fields: [defaultHeaders, extraBody, providerOptions],
  });
  return [...written, ...(profile.getSecrets?.() ?? [])].filter(Boolean).sort((a, b) => b.length - a.length);
}

function contents(profile: ProviderProfile, { source }: ProviderEntry): { data: object; hooks: string[] } {
  const fields = Object.entries(profile);
  const secrets = secretsOf(profile, source.layer === 'bundled');
  const data = fields
    .filter(([, value]) => typeof value !== 'function')
    .map(([name, value]) => [name, shown(value, name, USER_DATA.includes(name) ? secrets : [])]);
  return {
    data: Object.fromEntries(data),
    hooks: fields.filter(([, value]) => typeof value === 'function').map(([name]) => name),
  };
}

function printFields(fields: [string, unknown][]): void {
  const width = Math.max(...fields.map(([name]) => name.length)) + 1;
  for (const [name, value] of fields) {
    const label = width * 2 > stdout.width ? name : name.padEnd(width);
    stdout.line(['dim', label], ' ', typeof value === 'string' && value ? value : printableJson(value));
  }
}

export async function explain(typed: string, flags: { json?: boolean }): Promise<void> {
  const setup = await loadSetup();
  // A provider that cannot be loaded is explained by itself, below.
  const [asked, model] = await providerAndModel(setup, typed).catch(() => [typed.split(':')[0] ?? typed, ''] as const);
  if (model) {
    await requireProfile(setup, asked);
    return (await import('./explain-model.js')).explainModel(setup, `${asked}:${model}`, flags.json);
  }
  const entries = await setup.registry.entries();
  const wanted = asked.toLowerCase();
  const loading = requireProfile(setup, asked);
  const profile = await loading.catch(() => undefined);
  const entry =
    entries.find(({ name }) => name.toLowerCase() === (profile?.name.toLowerCase() ?? wanted)) ??
    entries.find(({ aliases }) => aliases.includes(wanted));
  if (!entry) return void (await loading);

  const place = { applicationRoot: (await applicationRoot()) ?? null, home: hermesHome() };
  const credential = profile && (await credentialOf(setup, profile));
  const { data, hooks = [] } = profile ? contents(profile, entry) : {};
  if (flags.json) {
    stdout.json({
      ...entry,
      ...place,
      credential,
      profile: data,
      hooks,
      error: await loading.then(() => undefined, messageOf),
    });
  } else {
    printFields([
      ['Provider', entry.name],
      ['Application root', place.applicationRoot ?? 'none'],
      ['Home', place.home],
      ['Source', describeSource(entry.source)],
      ['Shadows', entry.shadows.map(describeSource).join(', ') || 'nothing'],
      ['Credential', profile && credential ? describeCredential(credential, profile) : 'unknown'],
    ]);
    if (data) {
      stdout.line('\n', ['bold', 'Profile']);
      // A host can have dozens of long rules. `explain provider:model` shows those that matter.
      const count = profile?.modelRules && {
        modelRules: `${profile.modelRules.length} (see explain ${entry.name}:<model>)`,
      };
      printFields([...Object.entries({ ...data, ...count }), ['hooks', hooks.join(', ')]]);
    }
  }
  // A provider that cannot be loaded is still an error, once its source has been shown.
  await loading;
}
