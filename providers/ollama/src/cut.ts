// Ollama's `/v1`, and its native API before 0.12.6, drop what does not fit the context and say nothing. The token count
// gives it away: a prompt that was cut has the same count after words are added to its first turn.
import {
  type ChatResult,
  type HookContext,
  type HttpRequest,
  type JsonObject,
  ProviderError,
} from '@hermes/provider-core';
import { isOlderVersion } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import { NATIVE } from './address.js';
import { answeredAtV1, jsonOf, mightBeCut } from './reroute.js';
import { versionOf } from './version.js';

const FIRST_TO_REFUSE = '0.12.6';
const SMALLEST_CONTEXT = 2048;
/** The tokens that a template puts around a message, and by which a cut may miss the size of the context. */
const MARGIN = 32;
/** Hardly any text has more characters to a token. */
const LONGEST_TOKEN = 6;
const UNCOUNTED = /^(images|image_url|thinking|reasoning(_content)?)$/;
const COUNT_TIMEOUT_MS = 600_000;
const PADDING = 'One two three. ';

const isTurn = ({ role }: JsonObject): boolean => role !== 'system' && role !== 'developer';
const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Whether the count is too low for the text, or so near a likely context size that one more turn might not have fitted. */
function isSuspect(body: JsonObject, tokens: number): boolean {
  const asked = asNumber(asObject(body.options).num_ctx) ?? Infinity;
  if (bytesOf(body) < Math.min(asked, SMALLEST_CONTEXT)) return false;
  const text = JSON.stringify(body.messages, (key, value: unknown) => (UNCOUNTED.test(key) ? undefined : value));
  if (tokens < text.length / LONGEST_TOKEN) return true;
  const earlier = asObjects(body.messages).slice(0, -1).filter(isTurn);
  const largest = earlier.reduce((most, turn) => Math.max(most, bytesOf(turn)), 0);
  const usual = 2 ** Math.ceil(Math.log2(Math.max(tokens - MARGIN, SMALLEST_CONTEXT)));
  return tokens + largest + MARGIN > Math.min(asked, usual);
}

/** The server's count for the same prompt with a longer first turn. It generates one token. */
async function countPadded(request: HttpRequest, body: JsonObject, context: HookContext): Promise<number | undefined> {
  const messages = asObjects(body.messages);
  const at = Math.max(messages.findIndex(isTurn), 0);
  const given = messages[at]?.content;
  const content = Array.isArray(given) ? [{ type: 'text', text: PADDING }, ...given] : PADDING + asString(given);
  const cap =
    context.apiMode === NATIVE
      ? { options: { ...asObject(body.options), num_predict: 1 } }
      : { max_tokens: 1, max_completion_tokens: undefined, stream_options: undefined };
  const padded = { ...body, ...cap, stream: false, messages: messages.with(at, { ...messages[at], content }) };
  const init = { method: 'POST', headers: request.headers, body: JSON.stringify(padded), redirect: 'error' } as const;
  const response = await context.fetch(request.url, { ...init, signal: AbortSignal.timeout(COUNT_TIMEOUT_MS) });
  const reply = asObject(await response.json());
  return asNumber(reply.prompt_eval_count ?? asObject(reply.usage).prompt_tokens);
}

async function adviceIfItCuts(request: HttpRequest, context: HookContext): Promise<string | undefined> {
  if (context.apiMode !== NATIVE) return 'Raise OLLAMA_CONTEXT_LENGTH on the server, or shorten the prompt.';
  const version = await versionOf(request, context);
  const isOld = version && isOlderVersion(version, FIRST_TO_REFUSE);
  return isOld ? 'Raise providerOptions.ollamaNumCtx, or shorten the prompt.' : undefined;
}

/** A `checkReply` hook for a server that is Ollama. It fails a reply to a prompt that was not read whole. */
export async function refuseCutPrompt(result: ChatResult, request: HttpRequest, context: HookContext): Promise<void> {
  if (![NATIVE, 'chat_completions'].includes(context.apiMode) || !mightBeCut(request)) return;
  const body = jsonOf(request);
  const tokens = result.usage.inputTokens;
  const advice = isSuspect(body, tokens ?? 0) && (await adviceIfItCuts(request, context));
  if (!advice) return;
  const padded = tokens && (await countPadded(request, body, context).catch(() => undefined));
  if (!padded) context.adjust('messages', 'changed', 'Ollama may have cut them, and gave no token count to tell by');
  else if (padded === tokens)
    throw new ProviderError('context_overflow', `Ollama read only ${tokens} tokens of the prompt. ${advice}`);
}

/** The same hook, for a profile that has `rerouteToOllama` and whose server may be another. */
export function refuseCutByOllama(
  result: ChatResult,
  request: HttpRequest,
  context: HookContext,
): Promise<void> | undefined {
  const isOllama = context.apiMode === NATIVE || answeredAtV1.has(request);
  return isOllama ? refuseCutPrompt(result, request, context) : undefined;
}
