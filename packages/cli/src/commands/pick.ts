import type { CatalogModel } from '@hermes/provider-catalog';
import { saveDefaultModel } from '@hermes/provider-config';
import type { ProviderProfile } from '@hermes/provider-core';
import { splitModel } from '@hermes/provider-core/internal';
import { connect } from '../connect.js';
import { credentialOf, howToLogIn } from '../credential.js';
import { describeFailure, refuse } from '../failure.js';
import { rates, tokenCount } from '../figures.js';
import { isInteractive } from '../input/stdin.js';
import { logIn } from '../log-in.js';
import { describedModels } from '../model-list.js';
import { defaultProviderName } from '../model-name.js';
import { loadSetup, providerAndModel, requireProfile, type Setup } from '../setup.js';
import type { Choice } from '../terminal/prompts.js';
import { done, note, stdout, warn } from '../terminal/screen.js';
import { counted } from '../terminal/text.js';

interface PickFlags {
  all?: boolean;
  json?: boolean;
}

function hintFor({ contextTokens, price, tools, vision }: CatalogModel): string {
  const facts = [
    contextTokens && `${tokenCount(contextTokens.value)} context`,
    price && rates(price.value),
    tools?.value === false && 'no tools',
    vision?.value && 'vision',
  ];
  return facts.filter(Boolean).join(', ');
}

/** The default model's id, if it is this provider's. */
async function currentModel(setup: Setup, { name }: ProviderProfile): Promise<string | undefined> {
  if (!setup.model || (await defaultProviderName(setup)) !== name) return undefined;
  return (await splitModel(setup, setup.model))[1];
}

async function chooseModel(setup: Setup, profile: ProviderProfile, flags: PickFlags): Promise<string> {
  const { askText, search } = await import('../terminal/prompts.js');
  const { models, error } = await describedModels(setup, await connect(setup, profile.name, {}));
  if (error) warn(`The live list failed. ${describeFailure(error).message}`);
  const shown = models.filter(({ tools }) => flags.all || tools?.value !== false);
  const hidden = models.length - shown.length;
  if (hidden > 0) note(`Hiding ${counted(hidden, 'model')} that cannot call tools. --all shows every model.`);
  const current = await currentModel(setup, profile);
  // The default may be an id that was typed, or one that is hidden, and it stays on offer.
  const first = current ? [models.find(({ id }) => id === current) ?? { id: current }] : [];
  const choices = [...first, ...shown.filter(({ id }) => id !== current)].map((model) => ({
    value: model.id,
    label: model.id,
    marks: [model.id === current && '(current)'],
    hint: hintFor(model),
  }));
  const title = `Model${error ? ' (fallback list)' : ''}`;
  const typed = (id: string): Choice<string> => ({
    value: id,
    label: id ? `Use "${id}" as typed` : 'Type another id…',
  });
  const chosen = choices.length > 0 && (await search(title, choices, typed));
  return chosen || askText(`Model id at ${profile.name}`);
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

  const model = given || (await chooseModel(setup, profile, flags));
  const file = await saveDefaultModel(profile.name, model);
  if (flags.json) stdout.json({ provider: profile.name, model, file });
  done(`The default is ${profile.name}:${model}, saved in ${file}`);
}
