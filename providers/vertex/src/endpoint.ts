import { type HookContext, type ListContext, type ModelInfo, ProviderError } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';

export const GLOBAL_HOST = 'https://aiplatform.googleapis.com';
const MOST_PAGES = 100;

async function projectOf(context: HookContext): Promise<string> {
  const { providerOptions, env } = context;
  const given =
    String(providerOptions.projectId ?? '') ||
    env.VERTEX_PROJECT_ID ||
    env.GOOGLE_CLOUD_PROJECT ||
    env.ANTHROPIC_VERTEX_PROJECT_ID;
  const project = given?.trim() || (await (await import('./google-auth.js')).credentialsProject(context));
  if (project) return project;
  if (!context.dryRun) {
    throw new ProviderError('config', 'vertex needs a project. Set VERTEX_PROJECT_ID or providerOptions.projectId.');
  }
  context.adjust('url', 'changed', 'PROJECT_ID stands for the project, which a dry run cannot look up');
  return 'PROJECT_ID';
}

function hostOf(region: string): string {
  if (region === 'global') return GLOBAL_HOST;
  // These two span several regions.
  if (region === 'eu' || region === 'us') return `https://aiplatform.${region}.rep.googleapis.com`;
  return `https://${region}-aiplatform.googleapis.com`;
}

/** The Chat Completions endpoint of the project and region. */
export async function endpointUrl(context: HookContext): Promise<string> {
  const { providerOptions, env } = context;
  const named = [providerOptions.region, env.VERTEX_REGION, env.GOOGLE_CLOUD_LOCATION, env.CLOUD_ML_REGION];
  const region = named.map((value) => asString(value).trim().toLowerCase()).find(Boolean) ?? 'global';
  // The region becomes part of the host that gets the token.
  if (!/^[a-z][a-z\d-]*$/.test(region)) {
    throw new ProviderError(
      'config',
      `${JSON.stringify(region)} is not a Vertex region. Set VERTEX_REGION to one such as global or europe-west4.`,
    );
  }
  const project = encodeURIComponent(await projectOf(context));
  return `${hostOf(region)}/v1beta1/projects/${project}/locations/${region}/endpoints/openapi`;
}

/** The endpoint has no list of its own, so this is the Gemini part of Google's catalogue on the same host. */
export async function listModels(context: ListContext): Promise<ModelInfo[]> {
  const url = new URL(context.baseUrl);
  const at = url.pathname.search(/\/v1\w*\/projects\//);
  if (at < 0) return context.list();
  url.pathname = `${url.pathname.slice(0, at)}/v1beta1/publishers/google/models`;
  url.searchParams.set('pageSize', '100');
  const models: ModelInfo[] = [];
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const { publisherModels, nextPageToken } = asObject(await context.getJson(url.href));
    if (!publisherModels && pages === 0) throw new ProviderError('invalid_response', 'The reply lists no models.');
    for (const details of asObjects(publisherModels)) {
      const name = asString(details.name).split('/').at(-1) ?? '';
      if (/^gemini(?!.*(embedding|tts|live))/.test(name)) models.push({ id: `google/${name}`, details });
    }
    if (!nextPageToken) return models;
    url.searchParams.set('pageToken', asString(nextPageToken));
  }
  throw new ProviderError('invalid_response', `The model list did not end within ${MOST_PAGES} pages.`);
}
