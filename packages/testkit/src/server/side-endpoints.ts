import type { JsonObject } from '@hermes/provider-core';
import { type EmbedOptions, embeddings } from './operations/embeddings.js';
import { type MediaOptions, mediaReply } from './operations/media.js';
import { type RerankOptions, ranking } from './operations/ranking.js';
import type { RecordedRequest } from './recorded-request.js';
import type { ReplyOptions } from './reply.js';

export interface SideOptions extends EmbedOptions, RerankOptions, MediaOptions {
  /** The ids that a model listing gives. Default: `['test-model']`. */
  models?: readonly string[];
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

function listing(request: RecordedRequest, { models = ['test-model'] }: SideOptions): JsonObject | undefined {
  if (request.method === 'GET' && request.path.endsWith('/models')) return modelList(request, models);
  if (request.path.endsWith('/api/show')) return { capabilities: ['completion', 'tools'] };
  return request.path.endsWith('/api/tags') ? { models: models.map((name) => ({ name, model: name })) } : undefined;
}

/** The reply to a model listing or to an operation other than chat, which take nothing from the script. */
export function sideEndpoint(request: RecordedRequest, options: SideOptions): ReplyOptions | undefined {
  const body = listing(request, options) ?? embeddings(request, options) ?? ranking(request, options);
  return body ? { body } : mediaReply(request, options);
}
