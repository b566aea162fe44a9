import { hostnameOf } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { describeCredential } from '../credential.js';
import { allProviders, type BrokenProvider, isLoaded, type Provider } from '../providers.js';
import { describeSource, loadSetup } from '../setup.js';
import { note, type Span, stdout, warn } from '../terminal/screen.js';
import { printTable } from '../terminal/table.js';
import { counted, hasWords } from '../terminal/text.js';

function credentialCell(provider: Provider | BrokenProvider): Span {
  if (!isLoaded(provider)) return ['red', '✗ cannot load'];
  const text = describeCredential(provider.credential, provider.profile);
  if (!provider.ready && provider.credential.status === 'present') return ['dim', `- ${text}, if you name it`];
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

interface ListFlags {
  json?: boolean;
  ready?: boolean;
  all?: boolean;
}

const isReady = (provider: Provider | BrokenProvider): boolean => isLoaded(provider) && provider.ready;

/** The user has set it up or installed it, so it is worth a row even if it does not work yet. */
function isOwn(provider: Provider | BrokenProvider): boolean {
  return !isLoaded(provider) || provider.configured || !provider.source.origin.startsWith('@hermes/');
}

function searchText(provider: Provider | BrokenProvider): string[] {
  const { displayName = '', envVars = [], baseUrl = '' } = isLoaded(provider) ? provider.profile : {};
  const host = hostnameOf(baseUrl);
  return [provider.name, ...provider.aliases, displayName, ...envVars, host, host === '127.0.0.1' ? 'localhost' : ''];
}

function printHiddenCount(ready: number, shown: number, hidden: number): void {
  if (ready === 0) stdout.item('', 'No provider is ready. Run "hermes-providers pick" to set one up.');
  if (hidden === 0) return;
  const advice = 'Search them with "hermes-providers list WORD", or see them all with --all.';
  stdout.item('', ['dim', `${counted(hidden, shown > 0 ? 'more provider' : 'provider')} can be set up. ${advice}`]);
}

export async function list(words: string[], flags: ListFlags): Promise<void> {
  const setup = await loadSetup();
  const all = await allProviders(setup);
  const search = words.join(' ').trim();
  const brief = !(search || flags.all || flags.json || flags.ready);
  const shown = all.filter(
    (one) => hasWords(searchText(one), search) && (flags.ready ? isReady(one) : !brief || isOwn(one)),
  );
  if (flags.json) stdout.json(shown.map(toJson));
  else if (shown.length > 0) {
    const rows = shown.toSorted((a, b) => Number(isReady(b)) - Number(isReady(a))).map(row);
    printTable(['PROVIDER', 'CREDENTIAL', 'SOURCE', 'ALIASES'], rows);
  } else if (search) {
    const names = all.flatMap(({ name, aliases }) => [name, ...aliases]);
    note(`No ${flags.ready ? 'ready ' : ''}provider matches "${search}".${didYouMean(search, names)}`);
  }
  if (brief) printHiddenCount(all.filter(isReady).length, shown.length, all.length - shown.length);

  const unnamed = (await setup.registry.failures()).filter(({ claims }) => claims.length === 0);
  const problems = [
    ...all.map((one) => (isLoaded(one) ? one.credential.error : one.error)),
    ...unnamed.map(({ source, message }) => `${source.origin}: ${message}`),
  ];
  for (const problem of new Set(problems)) if (problem && !setup.warnings.includes(problem)) warn(problem);
}
