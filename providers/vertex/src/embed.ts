import type { JsonObject } from '@hermes/provider-core';
import { replaceInPath } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asObjects } from '@hermes/provider-core/json';
import {
  type CodecContext,
  dropUnsent,
  type EmbedCodec,
  geminiTask,
  pathSegment,
  withExtra,
} from '@hermes/provider-core/operations';

// Without `autoTruncate: false`, Vertex cuts a long text without a word.

/** Google's models are beside the chat endpoint, under the same project and location. */
async function post(method: string, json: JsonObject, { model, baseUrl, send }: CodecContext): Promise<JsonObject> {
  const location = replaceInPath(baseUrl, /\/(endpoints\/openapi|publishers\/google)$/);
  const [, publisher = 'google', id = model] = /^(?:(?!models\/)([\w-]+)\/)?(?:models\/)?(.+)$/.exec(model) ?? [];
  const path = `/publishers/${publisher}/models/${pathSegment(id, 'model').replaceAll('%40', '@')}:${method}`;
  return (await send({ path, baseUrl: location, json, hasExtra: method === 'predict' })).json();
}

const predict: EmbedCodec = {
  batchSize: 250,
  // One request may hold 20,000 tokens.
  batchCharacters: 50_000,
  async run({ input, dimensions, input_type, ...others }, context) {
    dropUnsent(others, context.adjust);
    const { texts, taskType } = geminiTask(context.model, input, input_type, context.adjust);
    const { task_type = taskType, title, ...extra } = context.extra;
    const instances = texts.map((content) => ({ content, task_type, title }));
    const parameters = { autoTruncate: false, outputDimensionality: dimensions };
    const body = await post('predict', withExtra({ instances, parameters }, extra), context);
    const embeddings = asObjects(body.predictions).map((prediction) => asObject(prediction.embeddings));
    const counts = embeddings.flatMap(({ statistics }) => asNumber(asObject(statistics).token_count) ?? []);
    return {
      embeddings: embeddings.map(({ values }) => values),
      usage: { inputTokens: counts.length ? counts.reduce((sum, count) => sum + count) : undefined },
    };
  },
};

const embedContent: EmbedCodec = {
  batchSize: 1,
  async run({ input, dimensions, input_type, ...others }, context) {
    dropUnsent(others, context.adjust);
    const { texts, taskType } = geminiTask(context.model, input, input_type, context.adjust);
    const embedContentConfig = { taskType, outputDimensionality: dimensions, autoTruncate: false };
    const body = await post('embedContent', { content: { parts: [{ text: texts[0] }] }, embedContentConfig }, context);
    if (body.truncated) context.adjust('input', 'changed', 'Vertex cut a text that was too long for the model');
    return {
      embeddings: [asObject(body.embedding).values],
      usage: { inputTokens: asNumber(asObject(body.usageMetadata).promptTokenCount) },
    };
  },
};

/** Gemini's embedding models take one text in a request, and all but the first have a method of their own. */
export function embedFor(model: string): EmbedCodec {
  if (model.endsWith('gemini-embedding-001')) return { ...predict, batchSize: 1 };
  return /gemini|maas/.test(model) ? embedContent : predict;
}
