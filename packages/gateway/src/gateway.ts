import type { Client } from '@hermes/provider-client';
import { type Awaitable, type JsonObject, ProviderError } from '@hermes/provider-core';
import { dialectOf, Refusal, type RequestHead, tokensOf } from '@hermes/provider-dialects';
import { type Context, Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { readBody } from './body.js';
import { embed } from './embeddings.js';
import { reported } from './errors.js';
import { usableModels } from './models.js';
import { streamResponse } from './stream.js';

const DEFAULT_MAX_BODY_BYTES = 32 * 1024 * 1024;
const MODELS_KEPT_MS = 60_000;

export interface GatewayOptions {
  /** Makes every upstream call, with its own keys, retries and fallbacks. */
  client: Client;
  /** What callers must send as their API key. It never goes upstream. */
  token: string;
  /**
   * The ids that `/v1/models` lists, or a function whose answer is kept for a minute. It does not limit what a
   * request may name. Default: `() => usableModels(client)`.
   */
  models?: readonly string[] | (() => Awaitable<readonly string[]>);
  /** A larger request body gets 413. Default: 32 MiB. */
  maxBodyBytes?: number;
}

/** A Hono app. Its `fetch` is a web-standard handler. */
export type Gateway = Hono;

function checkOptions(token: unknown, maxBodyBytes: number): void {
  if (typeof token !== 'string' || !/^[!-~]([ -~]*[!-~])?$/.test(token))
    throw new ProviderError('config', 'The gateway needs a token of printable ASCII, since it travels in a header.');
  if (!(maxBodyBytes > 0)) throw new ProviderError('config', 'maxBodyBytes must be a positive number.');
}

function headOf({ url, headers }: Request): RequestHead {
  const { pathname, search } = new URL(url);
  return { path: pathname.replace(/\/$/, ''), query: search.slice(1), header: (name) => headers.get(name) };
}

function jsonResponse(body: string, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(body, { status, headers: { ...headers, 'content-type': 'application/json' } });
}

async function checkToken(request: Request, token: string): Promise<void> {
  // The comparison takes constant time by itself, so the default hashing is skipped.
  for (const given of tokensOf(headOf(request)))
    if (await timingSafeEqual(given, token, (text: string) => text)) return;
  throw new Refusal(401, 'invalid_api_key', 'Send the gateway\'s token as "Authorization: Bearer <token>".');
}

function modelLister({ client, models = () => usableModels(client) }: GatewayOptions): () => Promise<JsonObject[]> {
  let kept: { until: number; list: Promise<JsonObject[]> } | undefined;
  const load = async (): Promise<JsonObject[]> =>
    (typeof models === 'function' ? await models() : models).map((id) => ({
      id,
      object: 'model',
      created: 0,
      owned_by: id.split(':')[0],
    }));
  return () => {
    if (kept && kept.until > Date.now()) return kept.list;
    kept = { until: Date.now() + MODELS_KEPT_MS, list: load() };
    kept.list.catch(() => {
      kept = undefined;
    });
    return kept.list;
  };
}

function failed(thrown: unknown, request: Request): Response {
  if (request.signal.aborted) return new Response(null, { status: 499 });
  const failure = reported(thrown);
  const { status, body } = dialectOf(headOf(request)).error(failure);
  return jsonResponse(body, status, failure.headers);
}

/**
 * Makes an OpenAI-compatible endpoint. It keeps no conversation state, so replicas need share only the token.
 * @example
 * export default createGateway({ client: createClient(), token: process.env.HERMES_GATEWAY_TOKEN ?? '' });
 */
export function createGateway(options: GatewayOptions): Gateway {
  const { client, token, maxBodyBytes = DEFAULT_MAX_BODY_BYTES } = options;
  checkOptions(token, maxBodyBytes);
  const listModels = modelLister(options);

  /** Every route goes through this, so that none is open and every failure has OpenAI's shape. */
  const route =
    (answer: (request: Request, context: Context) => Promise<Response>) =>
    async (context: Context): Promise<Response> => {
      const request = context.req.raw;
      try {
        await checkToken(request, token);
        return await answer(request, context);
      } catch (error) {
        return failed(error, request);
      }
    };

  async function chat(request: Request): Promise<Response> {
    const head = headOf(request);
    const dialect = dialectOf(head);
    if (dialect.operation(head.path) !== 'chat') return unknown();
    const call = dialect.read(head, await readBody(request, maxBodyBytes));
    const { signal } = request;
    if (call.stream) return streamResponse(client.stream(call.request, { ...call.options, signal }), call, signal);
    return jsonResponse(call.json(await client.chat(call.request, { ...call.options, signal })));
  }

  async function embeddings(request: Request): Promise<Response> {
    return Response.json(await embed(client, await readBody(request, maxBodyBytes), request.signal));
  }

  async function models(): Promise<Response> {
    return Response.json({ object: 'list', data: await listModels() });
  }

  async function model(_: Request, { req }: Context): Promise<Response> {
    const found = (await listModels()).find(({ id }) => id === req.param('id'));
    if (!found) throw new Refusal(404, 'model_not_found', 'No such model is listed. See /v1/models.', 'model');
    return Response.json(found);
  }

  async function unknown(): Promise<never> {
    const routes = 'POST /v1/chat/completions, POST /v1/embeddings and GET /v1/models';
    throw new Refusal(404, 'unknown_url', `No such route. The gateway serves ${routes}.`);
  }

  return new Hono({ strict: false })
    .post('/v1/embeddings', route(embeddings))
    .post('*', route(chat))
    .get('/v1/models', route(models))
    .get('/v1/models/:id{.+}', route(model))
    .notFound(route(unknown));
}
