// What Google's AI Studio and Vertex share.
import type { Adjust } from '../adjustment.js';
import { asNumber, asObject, asObjects } from '../json.js';
import { geminiModelPath } from '../models/gemini-path.js';
import type { EmbedCodec } from './codec.js';
import { dropUnsent, withExtra } from './fields.js';

const TASK_TYPES = { query: 'RETRIEVAL_QUERY', document: 'RETRIEVAL_DOCUMENT' };
const TASK_PREFIXES = { query: 'task: search result | query: ', document: 'title: none | text: ' };

/** The texts and task type to send. Gemini Embedding 2 ignores a task type, and reads the task from the text. */
export function geminiTask(
  model: string,
  input: string[],
  inputType: 'query' | 'document' | undefined,
  adjust: Adjust,
): { texts: string[]; taskType?: string } {
  if (!inputType) return { texts: input };
  if (!/gemini-embedding-2(?!-preview)/.test(model)) return { texts: input, taskType: TASK_TYPES[inputType] };
  const prefix = TASK_PREFIXES[inputType];
  adjust('input_type', 'moved', `this model reads it from the text, so each begins "${prefix}"`);
  return { texts: input.map((text) => (/^(task|title): [^|]*\| /.test(text) ? text : prefix + text)) };
}

export const geminiEmbed: EmbedCodec = {
  authHeader: 'x-goog-api-key',
  batchSize: 100,
  async run({ input, dimensions, input_type, ...others }, { model, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const path = geminiModelPath(model);
    const { texts, taskType } = geminiTask(model, input, input_type, adjust);
    // Every setting belongs to a text. The batch itself has none.
    const settings = withExtra({ model: path.slice(1), taskType, outputDimensionality: dimensions }, extra);
    const requests = texts.map((text) => ({ ...settings, content: { parts: [{ text }] } }));
    const body = (await send({ path: `${path}:batchEmbedContents`, json: { requests }, hasExtra: true })).json();
    return {
      embeddings: asObjects(body.embeddings).map(({ values }) => values),
      usage: { inputTokens: asNumber(asObject(body.usageMetadata).promptTokenCount) },
    };
  },
};
