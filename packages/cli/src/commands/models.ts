import { type CatalogModel, createCatalog, type Figure } from '@hermes/provider-catalog';
import { createClient } from '@hermes/provider-client';
import { connect, type EndpointFlags } from '../connect.js';
import { describeFailure, refuse } from '../failure.js';
import { rates, tokenCount } from '../figures.js';
import { type DescribedList, describedModels } from '../model-list.js';
import { defaultProvider } from '../model-name.js';
import { loadSetup } from '../setup.js';
import { withProgress } from '../terminal/progress.js';
import { done, note, type Span, stdout, warn } from '../terminal/screen.js';
import { printTable } from '../terminal/table.js';
import { counted } from '../terminal/text.js';

interface ModelsFlags extends EndpointFlags {
  json?: boolean;
  refresh?: boolean;
}

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

function cell<T>(figure: Figure<T> | undefined, format: (value: T) => string): Span {
  return figure ? format(figure.value) : ['dim', '?'];
}

function sourcesOf({ contextTokens, price, tools, vision }: CatalogModel): string[] {
  return [contextTokens, price, tools, vision].flatMap((figure) => figure?.source ?? []);
}

function print(provider: string, { models, source }: DescribedList): void {
  printTable(
    ['MODEL', 'CONTEXT', 'IN / OUT PER 1M', 'TOOLS', 'VISION', 'LIST'],
    models.map((model) => [
      model.id,
      cell(model.contextTokens, tokenCount),
      cell(model.price, rates),
      cell(model.tools, yesOrNo),
      cell(model.vision, yesOrNo),
      [source === 'live' ? 'green' : 'yellow', source],
    ]),
  );
  const sources = [...new Set(models.flatMap(sourcesOf))];
  const credit = sources.length > 0 ? ` Figures: ${sources.join(', ')}.` : '';
  note(`${counted(models.length, `${source} model`)} of ${provider}.${credit} ? is unknown.`);
}

export async function models(asked: string | undefined, flags: ModelsFlags): Promise<void> {
  const setup = await loadSetup();
  if (flags.refresh) {
    const { env } = setup;
    const copy = await withProgress(
      'Downloading models.dev',
      createCatalog({ env, fetch: createClient({ env }).fetch }).refresh(),
    );
    done(`Saved the figures of ${counted(copy.models, 'model')} in ${copy.file}.`);
  }
  const name = asked ?? (await defaultProvider(setup));
  if (!name && flags.refresh) return;
  if (!name) refuse('Name a provider, as in "hermes-providers models kimi". See them with "hermes-providers list".');

  const connection = await connect(setup, name, flags);
  const provider = connection.profile.name;
  const list = await describedModels(setup, connection);
  const failure = list.error && describeFailure(list.error);
  if (flags.json) stdout.json({ provider, ...list, error: failure?.message });
  if (list.error && list.models.length === 0) throw list.error;
  if (list.models.length === 0) note(`${provider} lists no models.`);
  else if (!flags.json) print(provider, list);
  if (failure) warn(`This is the fallback list, because the live one failed. ${failure.message}`);
}
