import { describeCredential } from '../credential.js';
import { allProviders, type BrokenProvider, isLoaded, type Provider } from '../providers.js';
import { describeSource, loadSetup } from '../setup.js';
import { note, type Span, stdout, warn } from '../terminal/screen.js';
import { printTable } from '../terminal/table.js';

function credentialCell(provider: Provider | BrokenProvider): Span {
  if (!isLoaded(provider)) return ['red', '✗ cannot load'];
  const text = describeCredential(provider.credential, provider.profile);
  if (provider.ready) return ['green', `✓ ${text}`];
  return provider.credential.status === 'broken' ? ['red', `✗ ${text}`] : ['dim', `- ${text}`];
}

function row(provider: Provider | BrokenProvider): Span[] {
  const { name, source, aliases } = provider;
  const from = source.layer === 'bundled' || source.layer === 'config' ? source.layer : describeSource(source);
  return [name, credentialCell(provider), from, ['dim', aliases.join(', ')]];
}

function toJson(provider: Provider | BrokenProvider): object {
  if (!isLoaded(provider)) return { ...provider, ready: false };
  const { profile, configured: _, ...rest } = provider;
  return { ...rest, displayName: profile.displayName, apiMode: profile.apiMode, envVars: profile.envVars };
}

export async function list(flags: { json?: boolean; ready?: boolean }): Promise<void> {
  const setup = await loadSetup();
  const all = await allProviders(setup);
  const ready = all.filter((one) => isLoaded(one) && one.ready);
  const shown = flags.ready ? ready : all;
  if (flags.json) stdout.json(shown.map(toJson));
  else printTable(['PROVIDER', 'CREDENTIAL', 'SOURCE', 'ALIASES'], shown.map(row));

  const unnamed = (await setup.registry.failures()).filter(({ claims }) => claims.length === 0);
  const problems = [
    ...all.map((one) => (isLoaded(one) ? one.credential.error : one.error)),
    ...unnamed.map(({ source, message }) => `${source.origin}: ${message}`),
  ];
  for (const problem of new Set(problems)) if (problem && !setup.warnings.includes(problem)) warn(problem);
  if (ready.length === 0 && stdout.isTerminal) note('No provider is ready. Run "hermes-providers pick" to set one up.');
}
