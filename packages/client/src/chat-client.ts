import type { Adjustment, ChatRequest, ChatResult, StreamEvent } from '@hermes/provider-core';
import type { AttemptLog } from './attempt/attempt.js';
import type { Stream } from './call/event-stream.js';
import type { CallOptions } from './call/options.js';
import { startCall, startStream } from './call/start.js';
import { chat } from './operations/chat/chat.js';
import type { ClientState } from './target/state.js';

/** A streamed reply. Errors throw from the loop, and leaving the loop closes the connection. */
export interface ChatStream extends Stream<StreamEvent, ChatResult> {
  /** The result's `adjustments`, which are complete by the first event. */
  adjustments: Adjustment[];
}

/** The methods that the full client and the lite one share. */
export interface ChatClient {
  /** Sends a request and waits for the whole reply. */
  chat(request: ChatRequest, options?: CallOptions): Promise<ChatResult>;
  /**
   * Sends a request and yields the reply as it arrives.
   * @example
   * for await (const event of client.stream(request)) if (event.type === 'text') process.stdout.write(event.text);
   */
  stream(request: ChatRequest, options?: CallOptions): ChatStream;
}

export function chatClient(state: ClientState): ChatClient {
  return {
    chat: (request, options) => startCall(state, 'chat', options, (call) => chat(state, call, request)),
    stream(request, options) {
      const watch = (log: AttemptLog): void => {
        stream.adjustments = log.adjustments;
      };
      const events = startStream<StreamEvent, ChatResult>(state, 'stream', options, (call, emit) =>
        chat(state, call, request, { emit, watch }),
      );
      const stream: ChatStream = Object.assign(events, { adjustments: [] });
      return stream;
    },
  };
}
