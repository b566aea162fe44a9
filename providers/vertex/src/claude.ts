// Vertex serves Claude on the Messages protocol, with the model in the path and the version in the body.
import type { CountContext, HookContext, JsonObject, Route } from '@hermes/provider-core';
import { pathOf } from '@hermes/provider-core/hooks';
import { onlyFields, type WireRequest } from '@hermes/provider-core/protocol';
import { endpointUrl, GLOBAL_HOST } from './endpoint.js';

const LOCATION = /^(.*)\/v1\w*(\/projects\/[^/]+\/locations\/[^/]+)/;
const MODELS = '/publishers/anthropic/models';

/** Vertex spells `anthropic/claude-haiku-4.5-20251001` as `claude-haiku-4-5@20251001`. */
function vertexId(model: string): string {
  return model
    .replace(/^(publishers\/)?anthropic\/(models\/)?/, '')
    .replaceAll('.', '-')
    .replace(/-(\d{8})$/, '@$1');
}

/** A base URL with a path that names no project belongs to a proxy, which gets Chat Completions as for any model. */
export async function claudeRoute(context: HookContext): Promise<Route | undefined> {
  if (!URL.canParse(context.baseUrl)) return undefined;
  const url = new URL(context.baseUrl === GLOBAL_HOST ? await endpointUrl(context) : context.baseUrl);
  if (/^(\/v1)?$/.test(pathOf(url.href))) url.pathname = new URL(await endpointUrl(context)).pathname;
  const [, prefix, location] = LOCATION.exec(url.pathname) ?? [];
  if (!location) return undefined;
  url.pathname = `${prefix}/v1${location}${MODELS}`;
  const id = encodeURIComponent(vertexId(context.model).toWellFormed()).replaceAll('%40', '@');
  return {
    apiMode: 'anthropic_messages',
    baseUrl: url.href,
    rewritePath: (path, stream) =>
      path.endsWith('/count_tokens')
        ? '/count-tokens:rawPredict'
        : `/${id}:${stream ? 'streamRawPredict' : 'rawPredict'}`,
  };
}

export function claudeBody(given: JsonObject, { baseUrl, adjust }: HookContext): JsonObject {
  if (!pathOf(baseUrl).endsWith(MODELS)) return given;
  const { model: _model, ...body } = given;
  adjust('model', 'moved', 'Vertex takes it in the path');
  return { anthropic_version: 'vertex-2023-10-16', ...body };
}

/** Vertex counts for Claude at one path, with the model in the body. */
export async function countTokens({ body }: WireRequest, { baseUrl, model, postJson }: CountContext): Promise<unknown> {
  if (!pathOf(baseUrl).endsWith(MODELS)) return undefined;
  const counted = onlyFields(body, /^(anthropic_version|messages|system|tools|tool_choice|thinking)$/);
  return (await postJson('/count_tokens', { ...counted, model: vertexId(model) })).input_tokens;
}
