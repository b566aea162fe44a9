import { type ApiMode, type ChatRequest, type CountContext, ProviderError } from '@hermes/provider-core';
import { CacheByOwner } from '@hermes/provider-core/hooks';
import { asObject, stringifyExact } from '@hermes/provider-core/json';
import type { WireRequest } from '@hermes/provider-core/protocol';
import { type Attempt, protocolOf } from '../../attempt/attempt.js';
import { sendForJson } from '../../attempt/send-for-json.js';
import type { Call } from '../../call/call.js';
import { execute } from '../../recovery/execute.js';
import { runHook } from '../../target/hooks.js';
import type { ClientState } from '../../target/state.js';
import type { Endpoint } from '../../target/target.js';
import { type ChatExtensions, hintsOf } from '../chat/chat.js';
import { openDraft } from '../chat/draft.js';
import { Negotiation } from '../chat/give-way/negotiation.js';
import { buildChat } from '../chat/request/build.js';
import { buildVerbatim } from '../chat/request/verbatim.js';
import { namedApart, prepareAnswer } from '../object/answer.js';
import { askingFor, mayCallToolsIn } from '../object/ask.js';
import type { CountRequest } from './accept.js';
import { estimateTokens } from './estimate.js';
import type { TokenCount } from './types.js';

/** How long a target that cannot count is not asked again. */
const REMEMBER_MS = 3_600_000;
const cannotCountUntil = new CacheByOwner<Endpoint, number>();

/** Whether the failure means that this host, or this model on it, has no counting. Most that copy a protocol lack it. */
function lacksCounting({ status, kind, message }: ProviderError, model: string): boolean {
  if (status === 404) return !message.includes(model) || /count.?tokens|input_tokens/i.test(message);
  if (status === 405 || status === 501 || (kind === 'invalid_response' && status === 200)) return true;
  const namesCounting = /count(ing)?.?tokens|token.?count(ing)? (is|api)|input_tokens/i.test(message);
  return (
    namesCounting && (kind === 'permission' || /support|unknown|invalid (url|path)|not (found|impl)/i.test(message))
  );
}

async function buildFor(apiMode: ApiMode, routed: Attempt, request: ChatRequest): Promise<WireRequest> {
  const attempt = { ...routed, context: { ...routed.context, apiMode }, log: { adjustments: [] } };
  const { path, json } = await buildChat(request, openDraft(attempt, await protocolOf(attempt), []), false);
  return { path, body: json };
}

async function countAt(attempt: Attempt, given: ChatRequest, adapt: ChatExtensions['adapt']): Promise<TokenCount> {
  const { profile, endpoint, model, log } = attempt;
  const protocol = await protocolOf(attempt);
  const draft = openDraft(attempt, protocol, new Negotiation(attempt, given).concessions);
  const request = adapt?.(given, draft) ?? given;
  // A middleware may have changed a forwarded request, and then the caller's own must not go out.
  const verbatim = await buildVerbatim(request, draft, false, attempt.state.middleware.call !== undefined);
  const { path, json: body, format, headers, lastHeaders } = verbatim ?? (await buildChat(request, draft, false));
  const about = { provider: profile.name, model, adjustments: log.adjustments };
  const count = profile.countTokens ?? protocol.countTokens;
  const unable = cannotCountUntil.of(endpoint);

  if (count && (unable.get(model) ?? 0) < Date.now()) {
    const context: CountContext = {
      ...attempt.context,
      buildFor: (apiMode) => buildFor(apiMode, attempt, request),
      postJson: (url, json) =>
        sendForJson(attempt, { path: url, json, body: stringifyExact(json), format, headers, lastHeaders }, asObject),
    };
    try {
      const inputTokens = await runHook(profile, 'countTokens', async () =>
        count.call(profile, { path, body }, context),
      );
      if (typeof inputTokens === 'number' && inputTokens >= 0) return { inputTokens, source: 'provider', ...about };
    } catch (error) {
      if (!(error instanceof ProviderError) || !lacksCounting(error, model)) throw error;
      unable.set(model, Date.now() + REMEMBER_MS);
    }
  }
  return { inputTokens: estimateTokens(body, draft.rules.family), source: 'estimate', ...about };
}

/** Counts an accepted request. Another model has another tokenizer, so a fallback must serve the same one. */
export async function countTokens(state: ClientState, call: Call, accepted: CountRequest): Promise<TokenCount> {
  const { schema, schemaName, ...request } = accepted;
  const answer = schema && namedApart(await prepareAnswer(schema, schemaName), request.tools);
  const asking = answer && askingFor(answer, mayCallToolsIn(request), undefined);
  const job = { ...hintsOf(request), model: request.model ?? undefined, sameModel: true };
  return execute(state, call, { ...job, run: (attempt) => countAt(attempt, request, asking?.adapt) });
}
