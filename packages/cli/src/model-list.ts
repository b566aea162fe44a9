import { type CatalogModel, createCatalog } from '@hermes/provider-catalog';
import type { ModelList } from '@hermes/provider-core';
import type { Connection } from './connect.js';
import type { Setup } from './setup.js';
import { withProgress } from './terminal/progress.js';

export interface DescribedList extends Omit<ModelList, 'models'> {
  models: CatalogModel[];
}

/** A provider's live or fallback models, with what the catalogue knows of each. */
export async function describedModels(
  { env }: Setup,
  { client, profile, baseUrl }: Connection,
): Promise<DescribedList> {
  const list = await withProgress(`Listing the models of ${profile.name}`, client.listModels({ details: true }));
  return { ...list, models: await createCatalog({ env }).describe(profile, list.models, { baseUrl }) };
}
