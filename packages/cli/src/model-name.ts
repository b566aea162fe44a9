import type { ProviderProfile } from '@hermes/provider-core';
import { needsKey, splitModel } from '@hermes/provider-core/internal';
import { refuse } from './failure.js';
import { requireProfile, type Setup } from './setup.js';

/**
 * A model id with a colon of its own, such as `z-ai/glm-5.2:free`, `qwen3:8b` or `amazon.nova-pro-v1:0`. Any other
 * text before a colon is taken for a provider, so that a mistyped name never sends the prompt to the default one.
 */
const ID_WITH_COLON = /^[^:]*\/|^ft:|^[^:]+:(latest|free|cloud|instruct|\d+|e?\d[\d.x]*[bm]|fp16|q\d\w*)(-[\w.-]+)?$/i;

/** The tag of a local model whose name is also a vendor's, as in `mistral:7b`. No vendor has a model with such an id. */
const ONLY_A_TAG = /^[^:]+:(latest|instruct|\d[\d.x]*b(-[\w.-]+)?)$/i;

/** The provider that the text before the first colon names, if it is meant as one. */
async function namedProvider(setup: Setup, text: string): Promise<ProviderProfile | undefined> {
  const profile = await setup.registry.get(text.split(':', 1)[0] ?? '');
  if (!profile || !ONLY_A_TAG.test(text)) return profile;
  const entry = (await setup.registry.entries()).find(({ name }) => name === profile.name);
  const isVendor = entry?.source.layer === 'bundled' && needsKey(profile) && URL.canParse(profile.baseUrl);
  return isVendor ? undefined : profile;
}

/** The provider of the default model, as the settings name it. */
export async function defaultProvider(setup: Setup): Promise<string | undefined> {
  return setup.model ? (await splitModel(setup, setup.model))[0] : undefined;
}

/** The name under which that provider is listed, if it can be loaded. */
export async function defaultProviderName(setup: Setup): Promise<string | undefined> {
  try {
    const name = await defaultProvider(setup);
    return name && (await setup.registry.get(name.replace(/^config:/, '')))?.name;
  } catch {
    return undefined;
  }
}

/** Whether this is the default model, under any name of its provider. */
export async function isDefaultModel(setup: Setup, provider: string, model: string): Promise<boolean> {
  if (!setup.model?.endsWith(`:${model}`)) return false;
  const usual = setup.model.slice(0, -model.length - 1);
  return (await setup.registry.get(usual).catch(() => undefined)) === (await setup.registry.get(provider));
}

/**
 * Reads what `-m` was given. With a base URL, an id alone belongs to that server. Otherwise it belongs to the `current`
 * provider, or else to the default one.
 */
export async function readModelName(
  setup: Setup,
  text: string,
  baseUrl?: string,
  current?: string,
): Promise<[provider: string, model: string]> {
  const { aliases = {} } = setup;
  const alias = [text, text.toLowerCase()].find((name) => Object.hasOwn(aliases, name));
  if (alias) return splitModel(setup, aliases[alias] as string);
  const named = await namedProvider(setup, text);
  if (!named && (!text.includes(':') || ID_WITH_COLON.test(text))) {
    // The default provider's key must not follow a URL that the user gave without naming that provider.
    const provider = baseUrl ? 'custom' : (current ?? (await defaultProvider(setup)));
    if (provider) return [provider, text];
  } else if (/^[^:]+:.*[^:]$/s.test(text)) {
    const [provider, model] = await splitModel(setup, text);
    const usual = !named && !baseUrl && (await defaultProviderName(setup));
    if (usual) await requireProfile(setup, provider, ` If "${text}" is a model id, write ${usual}:${text}.`);
    return [provider, model];
  }
  const fix = named
    ? `See its models with "hermes-providers models ${named.name}".`
    : 'Or choose a default provider with "hermes-providers pick".';
  return refuse(`Write the model "${text}" as provider:model, such as -m kimi:kimi-k2.6. ${fix}`);
}
