import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { modelRules } from '@hermes/provider-core/hooks';
import { adjuster, runHook, type Session } from '../../../attempt/attempt.js';
import { encodedHeaders } from '../../../call/headers.js';
import { markCache } from '../repair/cache-markers.js';
import { toConversation } from '../repair/conversation.js';
import { repairHistory } from '../repair/history.js';
import { mendStrings } from '../repair/strings.js';
import { repairTools } from '../repair/tools.js';
import { defaultCap, fitResponseFormat, noteReplaced, plainFields, reasoningOf } from './fields.js';
import { prepare } from './prepare.js';
import { addVendorFields, reasoningRule } from './vendor-fields.js';

export interface Built {
  path: string;
  body: JsonObject;
  headers: Record<string, string> | undefined;
  stream: boolean;
}

/** Turns a valid request into what one target should get. It is the only path, for calls and dry runs alike. */
export async function buildChat(given: ChatRequest, session: Session, wantsStream: boolean): Promise<Built> {
  const request = fitResponseFormat(given, session);
  const { context, model, protocol, target } = session;
  const { profile } = target;
  const rules = modelRules(model);
  const stream = wantsStream || profile.streamOnly === true;
  context.reasoning = reasoningOf(request, session, rules);

  let messages = repairHistory(request.messages, session, rules);
  if (profile.prepareMessages)
    messages = await prepare(session, 'prepareMessages', 'messages', messages, profile.prepareMessages);
  messages = markCache(messages, session, rules, request.tools?.some((tool) => tool.cache_control) ?? false);
  let tools = repairTools(request.tools ?? [], session, rules);
  if (profile.prepareTools && tools.length)
    tools = await prepare(session, 'prepareTools', 'tools', tools, profile.prepareTools);

  const rule = reasoningRule(session);
  const callersCap = request.max_completion_tokens ?? request.max_tokens ?? undefined;
  const modelsCap =
    profile.getMaxTokens && (await runHook(session, 'getMaxTokens', () => profile.getMaxTokens?.(model)));
  const adjust = adjuster(session, context.apiMode);
  const wire = protocol.buildRequest({
    model,
    rules,
    profile,
    providerOptions: target.providerOptions,
    stream,
    messages,
    conversation: (options = {}) => toConversation(messages, options, session, rules),
    tools,
    fields: plainFields(request, session, rules),
    maxTokens: callersCap ?? defaultCap(session, rules, modelsCap),
    reasoning: rule ? undefined : context.reasoning,
    sessionId: context.sessionId,
    adjust,
  });
  if (wire.body.stream_options && !session.concessions.allows('streamOptions')) delete wire.body.stream_options;
  noteReplaced(request, wire.body, stream, session);

  const { body, headers } = await addVendorFields(wire.body, request, session, rule);
  return {
    path: wire.path,
    body: mendStrings(body, request, session),
    headers: headers && encodedHeaders(headers),
    stream,
  };
}
