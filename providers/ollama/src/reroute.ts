import type { Awaitable, Detour, HookContext, HttpRequest, JsonObject, ReplyHead } from '@hermes/provider-core';
import { asObject, parseJson } from '@hermes/provider-core/json';
import { loadNative, NATIVE, nativeOperations, rootOf } from './address.js';
import { isKnownOllama, versionOf } from './version.js';

/** A token is at least a byte. Embedding models have contexts from 256 tokens, and chat models get 2,048 or more. */
export const SAFE_BYTES: { embed: number; chat: number } = { embed: 250, chat: 1000 };
const HAS_NATIVE_FORM = /\/(chat\/completions|messages|responses|embeddings)(\?|$)/;
const USUAL_PORT = /^https?:\/\/[^/]+:11434(\/|$)/;
/** How Ollama's `/v1` starts a chat reply, an embedding reply, and its answer to a base URL that lacks `/v1`. */
const CHAT_REPLY = '"system_fingerprint":"fp_ollama"';
const EMBED_REPLY = '{"object":"list","data":[{"object":"embedding","embedding":';
const NO_SUCH_PATH = '404 page not found';
/** Its Messages and Responses replies do not name it, so the form of their ids is the only hint. */
const REPLY_ID = /"id":"(msg_[0-9a-f]{24}|resp_\d{1,6})"/;

/** Requests that Ollama answered at `/v1`, because its native API was out of reach. */
export const answeredAtV1: WeakSet<HttpRequest> = new WeakSet();

export const jsonOf = ({ body = '' }: HttpRequest): JsonObject =>
  asObject(parseJson(typeof body === 'string' ? body : new TextDecoder().decode(body)));

const isLonger = (text: string | Uint8Array, bytes: number): boolean =>
  text.length > bytes || (typeof text === 'string' && new TextEncoder().encode(text).length > bytes);

/** A chat must fit the context as a whole, but each text to embed has a context to itself. */
export function mightBeCut(request: HttpRequest): boolean {
  const { url, body = '' } = request;
  if (!url.includes('/embeddings')) return isLonger(body, SAFE_BYTES.chat);
  const { input } = jsonOf(request);
  return [input].flat().some((text) => isLonger(String(text), SAFE_BYTES.embed));
}

const looksLikeOllama = ({ head }: ReplyHead): boolean =>
  head.includes(CHAT_REPLY) || head.startsWith(EMBED_REPLY) || REPLY_ID.test(head);

/** Whether there is cause to ask what the server is. Without any, no other server pays for this. */
function suspectsOllama(request: HttpRequest, reply: ReplyHead | undefined, context: HookContext): boolean {
  const { baseUrl, providerOptions } = context;
  if (reply?.status === 404) return reply.head.startsWith(NO_SUCH_PATH) && rootOf(baseUrl) === new URL(baseUrl).href;
  if (reply) return looksLikeOllama(reply) && mightBeCut(request);
  if (providerOptions.ollamaNumCtx) return true;
  return mightBeCut(request) && (USUAL_PORT.test(baseUrl) || isKnownOllama(baseUrl));
}

/**
 * A `reroute` hook for a profile whose server may be Ollama. An input that Ollama's `/v1` might cut
 * without saying so goes to its native API instead.
 */
export function rerouteToOllama(
  request: HttpRequest,
  reply: ReplyHead | undefined,
  context: HookContext,
): Awaitable<Detour | undefined> {
  if (context.apiMode === NATIVE || !HAS_NATIVE_FORM.test(request.url)) return undefined;
  if (!suspectsOllama(request, reply, context)) return undefined;
  return versionOf(request, context).then((version) => {
    const reason = 'the server is Ollama, and only its native API takes a context size and refuses what does not fit';
    if (version)
      return {
        apiMode: NATIVE,
        baseUrl: rootOf(context.baseUrl),
        protocol: loadNative,
        operations: nativeOperations,
        reason,
      };
    if (reply?.head.includes(CHAT_REPLY)) answeredAtV1.add(request);
    return undefined;
  });
}

/** A proxy in front of Ollama may pass only `/v1`. Ollama's own 404 is about a model, and says so. */
export function rerouteToV1(reply: ReplyHead | undefined, { baseUrl }: HookContext): Detour | undefined {
  if (!reply || ![404, 405].includes(reply.status) || /\bmodel/i.test(reply.head)) return undefined;
  const reason = 'this URL has no native API';
  return { apiMode: 'chat_completions', baseUrl: rootOf(baseUrl, '/v1'), reason };
}
