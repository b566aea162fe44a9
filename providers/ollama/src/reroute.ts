import type { Awaitable, Detour, HookContext, HttpRequest, ReplyHead } from '@hermes/provider-core';
import { BoundedCache, joinUrl } from '@hermes/provider-core/hooks';
import { asObject, parseJson } from '@hermes/provider-core/json';
import { loadNative, NATIVE, operations, rootOf } from './address.js';

const PROBE_TIMEOUT_MS = 5_000;
const KEEP_MS = 600_000;
/** A token is at least a byte. Embedding models have contexts from 256 tokens, and chat models get 2,048 or more. */
const SAFE_BYTES = { embed: 250, chat: 1000 };
const HAS_NATIVE_FORM = /\/(chat\/completions|messages|responses|embeddings)(\?|$)/;
const USUAL_PORT = /^https?:\/\/[^/]+:11434(\/|$)/;
/** How Ollama's `/v1` starts a chat reply, an embedding reply, and its answer to a base URL that lacks `/v1`. */
const CHAT_REPLY = '"system_fingerprint":"fp_ollama"';
const EMBED_REPLY = '{"object":"list","data":[{"object":"embedding","embedding":';
const NO_SUCH_PATH = '404 page not found';
/** Its Messages and Responses replies do not name it, so the form of their ids is the only hint. */
const REPLY_ID = /"id":"(msg_[0-9a-f]{24}|resp_\d{1,6})"/;

/** By base URL: whether the server has Ollama's native API. */
const probes = new BoundedCache<string, { expires: number; answer: Promise<boolean>; confirmed?: boolean }>();

async function hasNativeApi({ headers }: HttpRequest, { baseUrl, fetch }: HookContext): Promise<boolean> {
  const url = joinUrl(rootOf(baseUrl), '/api/version');
  const response = await fetch(url, { headers, redirect: 'error', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
  const body = asObject(await response.json().catch(() => undefined));
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  // Other servers have this path too, but say more than their version.
  return response.ok && typeof body.version === 'string' && Object.keys(body).length === 1;
}

function probe(request: HttpRequest, context: HookContext): Promise<boolean> {
  const known = probes.get(context.baseUrl);
  if (known && known.expires > Date.now()) return known.answer;
  const entry: NonNullable<typeof known> = {
    expires: Date.now() + KEEP_MS,
    answer: hasNativeApi(request, context).then(
      (found) => (entry.confirmed = found),
      () => {
        entry.expires = 0;
        return false;
      },
    ),
  };
  probes.set(context.baseUrl, entry);
  return entry.answer;
}

const isLonger = (text: string | Uint8Array, bytes: number): boolean =>
  text.length > bytes || (typeof text === 'string' && new TextEncoder().encode(text).length > bytes);

/** A chat must fit the context as a whole, but each text to embed has a context to itself. */
function mightBeCut({ url, body = '' }: HttpRequest): boolean {
  if (!url.includes('/embeddings')) return isLonger(body, SAFE_BYTES.chat);
  const { input } = asObject(parseJson(typeof body === 'string' ? body : new TextDecoder().decode(body)));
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
  return (probes.get(baseUrl)?.confirmed || USUAL_PORT.test(baseUrl)) && mightBeCut(request);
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
  return probe(request, context).then((isOllama) => {
    const reason = 'the server is Ollama, and only its native API takes a context size and refuses what does not fit';
    if (isOllama)
      return { apiMode: NATIVE, baseUrl: rootOf(context.baseUrl), protocol: loadNative, operations, reason };
    if (reply?.head.includes(CHAT_REPLY))
      context.adjust('messages', 'changed', 'Ollama may have cut them, and its native API is out of reach at this URL');
    return undefined;
  });
}

/** A proxy in front of Ollama may pass only `/v1`. Ollama's own 404 is about a model, and says so. */
export function rerouteToV1(reply: ReplyHead | undefined, { baseUrl }: HookContext): Detour | undefined {
  if (!reply || ![404, 405].includes(reply.status) || /\bmodel/i.test(reply.head)) return undefined;
  const reason = "this URL has no native API, and Ollama's /v1 may cut a long input";
  return { apiMode: 'chat_completions', baseUrl: rootOf(baseUrl, '/v1'), reason };
}
