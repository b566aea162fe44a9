import type { ProviderEntry, ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { isObject } from '@hermes/provider-core/json';
import { applicationRoot, hermesHome } from '@hermes/provider-core/node';
import { credentialOf, describeCredential } from '../credential.js';
import { describeSource, loadSetup, requireProfile } from '../setup.js';
import { shownUrl } from '../shown-url.js';
import { stdout } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

const SECRET_FIELD = /(key|token|secret|password|credentials?)$/i;

/** A profile's data as JSON. A header that the user added may be a credential under any name. */
function shown(value: unknown, field: string, ownHeaders: boolean): unknown {
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return value.map((item) => shown(item, field, ownHeaders));
  if (isObject(value)) {
    const hidden = field === 'defaultHeaders' && ownHeaders;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, hidden ? '***' : shown(item, name, ownHeaders)]),
    );
  }
  if (typeof value !== 'string') return value;
  return SECRET_FIELD.test(field) ? '***' : /url$/i.test(field) ? shownUrl(value) : value;
}

function contents(profile: ProviderProfile, { source }: ProviderEntry): { data: object; hooks: string[] } {
  const fields = Object.entries(profile);
  const data = Object.fromEntries(fields.filter(([, value]) => typeof value !== 'function'));
  return {
    data: shown(data, '', source.layer !== 'bundled') as object,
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

export async function explain(asked: string, flags: { json?: boolean }): Promise<void> {
  const setup = await loadSetup();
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
      printFields([...Object.entries(data), ['hooks', hooks.join(', ')]]);
    }
  }
  // A provider that cannot be loaded is still an error, once its source has been shown.
  await loading;
}
