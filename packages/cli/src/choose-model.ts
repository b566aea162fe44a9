import type { CatalogModel } from '@hermes/provider-catalog';
import type { ProviderProfile } from '@hermes/provider-core';
import { splitModel } from '@hermes/provider-core/internal';
import { connect } from './connect.js';
import { describeFailure } from './failure.js';
import { rates, tokenCount } from './figures.js';
import { describedModels } from './model-list.js';
import { defaultProviderName } from './model-name.js';
import type { Setup } from './setup.js';
import { askText, type Choice, search } from './terminal/prompts.js';
import { note, warn } from './terminal/screen.js';
import { counted } from './terminal/text.js';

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

/** Asks for one of a provider's models. Without `all`, those that are known not to call tools are hidden. */
export async function chooseModel(setup: Setup, profile: ProviderProfile, all: boolean | undefined): Promise<string> {
  const { models, error } = await describedModels(setup, await connect(setup, profile.name, {}));
  if (error) warn(`The live list failed. ${describeFailure(error).message}`);
  const shown = models.filter(({ tools }) => all || tools?.value !== false);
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
