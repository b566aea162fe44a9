import type { Adjustment, ChatInput, ChatRequest, ChatResult, StreamEvent } from '@hermes/provider-core';
import type { AttemptLog } from './attempt/attempt.js';
import type { Stream } from './call/event-stream.js';
import type { CallOptions } from './call/options.js';
import { startCall, startStream } from './call/start.js';
import { type ChatExtensions, chat } from './operations/chat/chat.js';
import { LatestReply, type PartialReply } from './operations/chat/partial-reply.js';
import type { ClientState } from './target/state.js';

/** A streamed reply. Errors throw from the loop, and leaving the loop closes the connection. */
export interface ChatStream extends Stream<StreamEvent, ChatResult> {
  /** The result's `adjustments`, which are complete by the first event. */
  adjustments: Adjustment[];
  /**
   * What has arrived so far. It works at any time, also after an abort or a failure.
   * @example history.push(stream.partial().message)
   */
  partial(): PartialReply;
}

/** The methods that the full client and the lite one share. */
export interface ChatClient {
  /** Sends a request and waits for the whole reply. */
  chat(request: ChatInput, options?: CallOptions): Promise<ChatResult>;
  /**
   * Sends a request and yields the reply as it arrives.
   * @example
   * for await (const event of client.stream(request)) if (event.type === 'text') process.stdout.write(event.text);
   */
  stream(request: ChatInput, options?: CallOptions): ChatStream;
}

/** `extend` gives what a call's options add to its chat. */
export function chatClient(
  state: ClientState,
  extend: (options: CallOptions) => ChatExtensions | undefined,
): ChatClient {
  return {
    chat: (request, options) =>
      startCall(state, 'chat', options, (call) => chat(state, call, request as ChatRequest, extend(call.options))),
    stream(request, options) {
      const latest = new LatestReply();
      let result: ChatResult | undefined;
      const watch = (log: AttemptLog): void => {
        latest.watch(log);
        stream.adjustments = log.adjustments;
      };
      const events = startStream<StreamEvent, ChatResult>(state, 'stream', options, async (call, emit) => {
        result = await chat(state, call, request as ChatRequest, { ...extend(call.options), emit, watch });
        return result;
      });
      const partial = (): PartialReply => result ?? latest.partial();
      const stream: ChatStream = Object.assign(events, { adjustments: [], partial });
      return stream;
    },
  };
}
