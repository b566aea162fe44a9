import { saveDefaultModel } from '@hermes/provider-config';
import type { ProviderProfile } from '@hermes/provider-core';
import { credentialOf, howToLogIn } from '../credential.js';
import { refuse } from '../failure.js';
import { isInteractive } from '../input/stdin.js';
import { logIn } from '../log-in.js';
import { defaultProviderName } from '../model-name.js';
import { loadSetup, providerAndModel, requireProfile, type Setup } from '../setup.js';
import { done, stdout, warn } from '../terminal/screen.js';

interface PickFlags {
  all?: boolean;
  json?: boolean;
}

/** A default that has no URL could never be called. */
function requireUrl({ env }: Setup, { name, baseUrl, baseUrlEnvVar, route }: ProviderProfile): void {
  if (baseUrl || route || (baseUrlEnvVar && env[baseUrlEnvVar])) return;
  const variable = baseUrlEnvVar ? `Set ${baseUrlEnvVar}, or name` : 'Name';
  const example = 'providers: { home: { base_url: "http://localhost:11434/v1" } }';
  refuse(`${name} needs a base URL. ${variable} the endpoint in config.yaml and pick that:\n${example}`);
}

export async function pick(asked: string | undefined, flags: PickFlags): Promise<void> {
  const setup = await loadSetup();
  const [provider, given] = await providerAndModel(setup, asked ?? '');
  if (!given && !isInteractive()) {
    refuse('There is no terminal to choose in. Give the model, as in "hermes-providers pick kimi:kimi-k2.6".');
  }
  const profile = provider
    ? await requireProfile(setup, provider)
    : await (await import('../choose-provider.js')).chooseProvider(setup, await defaultProviderName(setup));
  requireUrl(setup, profile);

  const { status, error } = await credentialOf(setup, profile);
  if (error) warn(error);
  if (status === 'missing' && isInteractive()) await logIn(setup, profile);
  else if (status === 'missing') warn(`${profile.name} has no key yet. ${howToLogIn(profile)}`);

  const model = given || (await (await import('../choose-model.js')).chooseModel(setup, profile, flags.all));
  const file = await saveDefaultModel(profile.name, model);
  if (flags.json) stdout.json({ provider: profile.name, model, file });
  done(`The default is ${profile.name}:${model}, saved in ${file}`);
}
