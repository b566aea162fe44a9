import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { isPending } from '@hermes/provider-core/internal';
import type { ProtocolRequest } from '@hermes/provider-core/protocol';
import type { Outgoing } from '../../../attempt/send.js';
import { encodedHeaders } from '../../../call/headers.js';
import { runHook } from '../../../target/hooks.js';
import type { Draft } from '../draft.js';
import { markCache } from '../repair/cache-markers.js';
import { toConversation } from '../repair/conversation.js';
import { repairHistory, withoutReplayState } from '../repair/history.js';
import { fitStrictSchemas } from '../repair/strict-schemas.js';
import { fitToolNames, type Renamed } from '../repair/tool-names.js';
import { repairTools } from '../repair/tools.js';
import { type BodyInProgress, finishBody } from './body-steps.js';
import { noteReplaced, outputCap, plainFields } from './fields.js';
import { fitForcedTool } from './forced-tool.js';
import { HookRunner } from './hook-runner.js';
import { prepare } from './prepare.js';
import { fitReasoning, reasoningRule } from './reasoning.js';
import { type FunctionRequest, splitVendorTools } from './vendor-tools.js';

/** Turns an accepted request into what one target should get. It is the only path, for calls and dry runs alike. */
export async function buildChat(
  given: ChatRequest,
  opened: Draft,
  wantsStream: boolean,
): Promise<Outgoing & Renamed & { json: JsonObject }> {
  const { attempt, model, profile, protocol, rules } = opened;
  const stream = wantsStream || profile.streamOnly === true;
  const adjust = opened.adjuster(attempt.context.apiMode);
  const [own, vendorFields] = splitVendorTools(given, opened);
  const { request: named, originalNames } = fitToolNames(own, opened);
  const fitted = fitForcedTool(fitStrictSchemas(named, opened), opened);
  const reasoning = fitReasoning(given, opened);
  const asked = reasoning === fitted.reasoning ? fitted : Object.assign({}, fitted, { reasoning });
  const request = (protocol.repairRequest?.(asked, { profile, rules, adjust }) ?? asked) as FunctionRequest;

  const history = repairHistory(request.messages, opened);
  const draft = history.origins ? { ...opened, origins: history.origins } : opened;
  const hooks = new HookRunner(draft, request.reasoning);
  let { messages } = history;
  if (profile.prepareMessages) messages = await prepare(draft, hooks, 'messages', messages, profile.prepareMessages);
  messages = markCache(messages, draft, request.tools?.some((tool) => tool.cache_control) ?? false);
  let tools = repairTools(request.tools ?? [], draft);
  if (profile.prepareTools && tools.length) tools = await prepare(draft, hooks, 'tools', tools, profile.prepareTools);

  const rule = reasoningRule(draft);
  const cap = profile.getMaxTokens && (await runHook(profile, 'getMaxTokens', () => profile.getMaxTokens?.(model)));
  const prepared: ProtocolRequest = {
    model,
    rules,
    profile,
    providerOptions: attempt.endpoint.providerOptions,
    stream,
    messages: withoutReplayState(messages),
    conversation: (options = {}) => toConversation(messages, options, draft),
    tools,
    hasVendorTools: vendorFields.length > 0,
    fields: plainFields(request, draft),
    maxTokens: outputCap(request, draft, cap),
    reasoning: rule ? undefined : hooks.protocolReasoning,
    sessionId: attempt.context.sessionId,
    adjust,
  };
  const { path, body } = protocol.buildRequest(hooks.offer(prepared));
  noteReplaced(given, body, stream, draft);

  const wire: BodyInProgress = { body, headers: undefined, request, messages, draft, hooks, rule, vendorFields };
  const finishing = finishBody(wire);
  const finished = isPending(finishing) ? await finishing : finishing;
  hooks.listUntaken();
  return {
    request: named,
    originalNames,
    path,
    json: finished.json,
    body: finished.body,
    format: protocol,
    stream,
    headers: wire.headers && encodedHeaders(wire.headers),
  };
}
