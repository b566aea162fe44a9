import { type JsonObject, type ListContext, type ModelInfo, ProviderError } from '@hermes/provider-core';
import { joinUrl } from '@hermes/provider-core/hooks';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';

const MOST_PAGES = 100;

async function summaries(context: ListContext, path: string, field: string): Promise<JsonObject[]> {
  // AWS lists on a host of its own. Any other base URL is the user's, and nothing may slip past it.
  const base = context.baseUrl.replace(
    /^(https:\/\/bedrock)-runtime(?=(-fips)?\.[a-z\d-]+\.amazonaws\.com(\/|$))/,
    '$1',
  );
  const url = new URL(joinUrl(base, path));
  const pages: JsonObject[][] = [];
  while (pages.length < MOST_PAGES) {
    const page = asObject(await context.getJson(url.href));
    if (!Array.isArray(page[field])) throw new ProviderError('invalid_response', `The model list has no ${field}.`);
    pages.push(asObjects(page[field]));
    if (!page.nextToken) return pages.flat();
    url.searchParams.set('nextToken', asString(page.nextToken));
  }
  throw new ProviderError('invalid_response', `The model list did not end within ${MOST_PAGES} pages.`);
}

const includes = (list: unknown, item: string): boolean => Array.isArray(list) && list.includes(item);

/** The ids that a chat can name: inference profiles, and the foundation models that need none. */
export async function listModels(context: ListContext): Promise<ModelInfo[]> {
  const [models, profiles] = await Promise.all([
    summaries(context, '/foundation-models', 'modelSummaries'),
    summaries(context, '/inference-profiles?maxResults=1000', 'inferenceProfileSummaries'),
  ]);
  const chats = (model: JsonObject): boolean =>
    model.responseStreamingSupported !== false && (!model.outputModalities || includes(model.outputModalities, 'TEXT'));
  const others = new Set(models.filter((model) => !chats(model)).map((model) => model.modelId));
  const servesChat = ({ models, status = 'ACTIVE' }: JsonObject): boolean =>
    status === 'ACTIVE' && !others.has(asString(asObjects(models)[0]?.modelArn).split('/')[1] ?? '');
  const onDemand = (model: JsonObject): boolean =>
    chats(model) && (!model.inferenceTypesSupported || includes(model.inferenceTypesSupported, 'ON_DEMAND'));
  return [...profiles.filter(servesChat), ...models.filter(onDemand)]
    .map((details) => ({ id: asString(details.inferenceProfileId ?? details.modelId), details }))
    .filter(({ id }) => id);
}
