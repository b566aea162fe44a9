import type { JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import type { RecordedRequest } from './recorded-request.js';

export interface SideOptions {
  /** The ids that a model listing gives. Default: `['test-model']`. */
  models?: readonly string[];
  /** The embedding of one input. Default: a unit vector that depends only on the text. */
  embed?(text: string): number[];
}

function defaultEmbedding(text: string, dimensions = 8): number[] {
  let seed = 1;
  for (const character of text) seed = (seed * 31 + (character.codePointAt(0) ?? 0)) % 1_000_003;
  const vector = Array.from({ length: dimensions }, (_, index) => Math.sin((seed + 1) * (index + 1)));
  const length = Math.hypot(...vector);
  return vector.map((value) => Math.fround(value / length));
}

function modelList({ protocol }: RecordedRequest, ids: readonly string[]): JsonObject {
  if (protocol === 'gemini') {
    const supportedGenerationMethods = ['generateContent', 'countTokens'];
    return { models: ids.map((id) => ({ name: `models/${id}`, displayName: id, supportedGenerationMethods })) };
  }
  if (protocol === 'anthropic_messages') {
    const data = ids.map((id) => ({ type: 'model', id, display_name: id, created_at: '1970-01-01T00:00:00Z' }));
    return { data, has_more: false, first_id: ids[0] ?? null, last_id: ids.at(-1) ?? null };
  }
  return { object: 'list', data: ids.map((id) => ({ id, object: 'model', created: 0, owned_by: 'testkit' })) };
}

/** The body for a model listing or an embedding request, which take nothing from the script. */
export function sideEndpoint(request: RecordedRequest, options: SideOptions): JsonObject | undefined {
  const { method, path, body } = request;
  const embed = (text: string, size: unknown): number[] =>
    options.embed?.(text) ?? defaultEmbedding(text, asNumber(size));
  const geminiEmbedding = (item: JsonObject): JsonObject => {
    const parts = asObjects(asObject(item.content).parts);
    return { values: embed(parts.map((part) => asString(part.text)).join(''), item.outputDimensionality) };
  };

  if (method === 'GET' && path.endsWith('/models')) return modelList(request, options.models ?? ['test-model']);
  if (path.endsWith('/api/tags'))
    return { models: (options.models ?? ['test-model']).map((name) => ({ name, model: name })) };
  if (path.endsWith('/api/embed')) {
    const embeddings = [body.input].flat().map((input) => embed(String(input), body.dimensions));
    return { model: body.model, embeddings, prompt_eval_count: embeddings.length };
  }
  if (path.endsWith(':embedContent')) return { embedding: geminiEmbedding(body) };
  if (path.endsWith(':batchEmbedContents')) return { embeddings: asObjects(body.requests).map(geminiEmbedding) };
  if (!path.endsWith('/embeddings')) return undefined;

  const data = [body.input].flat().map((input, index) => {
    const vector = embed(String(input), body.dimensions);
    const base64 =
      body.encoding_format === 'base64' && Buffer.from(Float32Array.from(vector).buffer).toString('base64');
    return { object: 'embedding', index, embedding: base64 || vector };
  });
  return { object: 'list', data, model: body.model, usage: { prompt_tokens: data.length, total_tokens: data.length } };
}
