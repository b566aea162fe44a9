import { splitModel } from '@hermes/provider-core/internal';
import { type BrokenProvider, isLoaded, type Provider } from '../providers.js';
import { providerAndModel, type Setup } from '../setup.js';

/** An endpoint to examine. */
export interface Target {
  provider: string;
  /** The models that the user's settings expect of it. */
  models: string[];
  /** Whether `--probe` may spend calls on it. A key that happens to be set does not give leave. */
  probed: boolean;
}

async function targetFor(setup: Setup, text: string, split: typeof providerAndModel = splitModel): Promise<Target> {
  const [provider = '', model] = await split(setup, text).catch(() => text.split(':', 1));
  const profile = await setup.registry.get(provider).catch(() => undefined);
  // A `config:` name reaches a private copy of a provider, with its own settings.
  const name = profile && !provider.startsWith('config:') ? profile.name : provider;
  return { provider: name, models: model ? [model] : [], probed: true };
}

/** The provider or `provider:model` that the user named. */
export async function namedTarget(setup: Setup, text: string): Promise<Target> {
  const target = await targetFor(setup, text, providerAndModel);
  const usual = setup.model ? await targetFor(setup, setup.model) : undefined;
  return target.models.length === 0 && usual?.provider === target.provider ? usual : target;
}

/** The default model, the fallbacks, and each provider that the user configured or has a key for. */
export async function configuredTargets(setup: Setup, providers: (Provider | BrokenProvider)[]): Promise<Target[]> {
  const targets = setup.model ? [await targetFor(setup, setup.model)] : [];
  const shared = (name: string): Target | undefined => targets.find((one) => one.provider === name);
  for (const one of providers) {
    if (!(isLoaded(one) ? one.configured : one.source.layer === 'config') || shared(one.name)) continue;
    targets.push({ provider: one.name, models: [], probed: isLoaded(one) && Boolean(one.profile.adoptsHostRules) });
  }
  for (const { model } of setup.fallbacks) {
    const target = { ...(await targetFor(setup, model)), probed: false };
    const known = shared(target.provider);
    if (known) known.models.push(...target.models);
    else targets.push(target);
  }
  return targets;
}
