import type {
  EmbeddingModelV3,
  ImageModelV3,
  LanguageModelV3,
  ProviderV3,
  RerankingModelV3,
  SpeechModelV3,
  TranscriptionModelV3,
} from '@ai-sdk/provider';
import { type Client, type ClientOptions, createClient } from '@hermes/provider-client';
import { languageModel } from './language-model.js';
import { embeddingModel, imageModel, rerankingModel, speechModel, transcriptionModel } from './operation-models.js';

/** A provider for the AI SDK. A model id is `provider:model`, or the bare model when the client has a `provider`. */
export interface HermesProvider extends ProviderV3 {
  (modelId: string): LanguageModelV3;
  languageModel(modelId: string): LanguageModelV3;
  embeddingModel(modelId: string): EmbeddingModelV3;
  rerankingModel(modelId: string): RerankingModelV3;
  imageModel(modelId: string): ImageModelV3;
  speechModel(modelId: string): SpeechModelV3;
  transcriptionModel(modelId: string): TranscriptionModelV3;
}

function providerFor(client: () => Client): HermesProvider {
  const model = (modelId: string): LanguageModelV3 => languageModel(client(), modelId);
  return Object.assign(model, {
    specificationVersion: 'v3' as const,
    languageModel: (modelId: string) => model(modelId),
    embeddingModel: (modelId: string) => embeddingModel(client(), modelId),
    rerankingModel: (modelId: string) => rerankingModel(client(), modelId),
    imageModel: (modelId: string) => imageModel(client(), modelId),
    speechModel: (modelId: string) => speechModel(client(), modelId),
    transcriptionModel: (modelId: string) => transcriptionModel(client(), modelId),
  });
}

/**
 * Makes a provider from a client, or from the options for one.
 * @example
 * const hermes = createHermes({ fallbacks: [{ model: 'openrouter:z-ai/glm-5.2' }] });
 */
export function createHermes(source: Client | ClientOptions = {}): HermesProvider {
  const client = 'chat' in source ? source : createClient(source);
  return providerFor(() => client);
}

let shared: Client | undefined;

/**
 * The provider with default options, whose keys come from the environment.
 * @example
 * await generateText({ model: hermes('kimi:kimi-k2.6'), prompt: 'Hi' });
 */
export const hermes: HermesProvider = providerFor(() => {
  shared ??= createClient();
  return shared;
});
