import type { ChatRequest, ChatResult, StreamEvent } from '@hermes/provider-core';
import type { Session } from '../../attempt/attempt.js';
import type { ResponseInfo } from '../../attempt/classify.js';
import { send } from '../../attempt/send.js';
import type { Lifetime, Wait } from '../../call/lifetime.js';
import { withFallbacks } from '../../recovery/fallback.js';
import { requireKey } from '../../target/credentials.js';
import type { ClientState } from '../../target/state.js';
import { issuerOf } from './repair/replay.js';
import { readReply } from './reply/read-reply.js';
import { Reply } from './reply/reply.js';
import { buildChat } from './request/build.js';
import { validateRequest } from './request/validate.js';

type Emit = (event: StreamEvent) => void;

/** Makes one attempt at one target. With `emit`, the reply is streamed. */
async function attemptChat(request: ChatRequest, session: Session, wait: Wait, emit?: Emit): Promise<ChatResult> {
  requireKey(session);
  const { path, body, headers, stream } = await buildChat(request, session, emit !== undefined);
  const conversation = request.messages.find(({ role }) => role !== 'system');
  const outgoing = { path, headers, stream, body: session.state.transport.encode(body, conversation) };
  const { profile } = session.target;
  return send(session, outgoing, wait, (status, responseHeaders) => {
    const response: ResponseInfo = { status, headers: responseHeaders, profile };
    const reply = new Reply({ issuer: issuerOf(session), adjustments: session.adjustments }, response, emit);
    session.reply = reply;
    return readReply(session.protocol.decode(reply), reply, response);
  });
}

/** Runs a request to its result, with every kind of recovery. `adapt` rewrites it for each target. */
export async function chat(
  state: ClientState,
  request: ChatRequest,
  lifetime: Lifetime,
  emit?: Emit,
  adapt?: (request: ChatRequest, session: Session) => ChatRequest,
): Promise<ChatResult> {
  validateRequest(request);
  // The caller may add to its history while a retry waits.
  const fixed = { ...request, messages: [...request.messages] };
  let committed = false;
  const forward: Emit | undefined =
    emit &&
    ((event) => {
      committed = true;
      emit(event);
    });
  const result = await withFallbacks(
    {
      state,
      lifetime,
      request: fixed,
      attempts: [],
      committed: () => committed,
      run: (session, wait) => attemptChat(adapt?.(fixed, session) ?? fixed, session, wait, forward),
    },
    request.model ?? state.options.model,
  );
  if (emit) {
    for (const [index, call] of result.toolCalls.entries()) emit({ type: 'tool_call', index, ...call });
    emit({ type: 'finish', finishReason: result.finishReason, usage: result.usage });
  }
  return result;
}
