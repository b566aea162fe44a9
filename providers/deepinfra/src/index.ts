import { defineProvider, type ListContext, type ModelInfo } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';

/** The catalogue also holds image, speech and embedding models. A proxy's list may have no tags at all. */
async function fetchModels(context: ListContext): Promise<ModelInfo[]> {
  const models = await context.list();
  const tags = ({ details }: ModelInfo): unknown[] => [asObject(details?.metadata).tags ?? []].flat();
  return models.some((model) => tags(model).length > 0)
    ? models.filter((model) => tags(model).includes('chat'))
    : models;
}

export default defineProvider({
  name: 'deepinfra',
  aliases: ['deep-infra', 'deepinfra-ai'],
  displayName: 'DeepInfra',
  signupUrl: 'https://deepinfra.com/dash/api_keys',
  envVars: ['DEEPINFRA_API_KEY'],
  baseUrl: 'https://api.deepinfra.com/v1/openai',
  baseUrlEnvVar: 'DEEPINFRA_BASE_URL',
  reasoning: [{ models: /gpt-oss/, ...effortRule() }],
  operations: { embed: true, image: true, speech: true, transcribe: true },
  defaultAuxModel: 'deepseek-ai/DeepSeek-V4-Flash',
  fetchModels,
});
