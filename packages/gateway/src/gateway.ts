import type { Client } from '@hermes/provider-client';
import { type Awaitable, type JsonObject, ProviderError } from '@hermes/provider-core';
import { type Context, Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { readBody } from './body.js';
import { toChatCall } from './chat-request.js';
import { toCompletion } from './completion.js';
import { embed } from './embeddings.js';
import { failureOf, Refusal } from './errors.js';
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

async function checkToken(request: Request, token: string): Promise<void> {
  const given = /^Bearer +(.*)/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
  // The comparison takes constant time by itself, so the default hashing is skipped.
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
  const { status, error, headers } = failureOf(thrown);
  return Response.json({ error }, { status, headers });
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
    const call = toChatCall(await readBody(request, maxBodyBytes));
    const { signal } = request;
    if (call.stream) return streamResponse(client.stream(call.request, { signal }), call, signal);
    return Response.json(toCompletion(await client.chat(call.request, { signal }), call.adjustments));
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
    .post('/v1/chat/completions', route(chat))
    .post('/v1/embeddings', route(embeddings))
    .get('/v1/models', route(models))
    .get('/v1/models/:id{.+}', route(model))
    .notFound(route(unknown));
}
