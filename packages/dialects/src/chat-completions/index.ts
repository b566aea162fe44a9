import type { Dialect } from '../dialect.js';
import { openAi } from '../openai.js';
import { toCompletion } from './reply.js';
import { toChatCall } from './request.js';
import { ChunkWriter } from './stream.js';

export const chatCompletions: Dialect = {
  ...openAi,
  name: 'chat_completions',
  operation: (path) => (path === '/v1/chat/completions' ? 'chat' : undefined),
  read(_, body) {
    const call = toChatCall(body);
    return {
      ...call,
      options: {},
      json: (result) => JSON.stringify(toCompletion(result, call.adjustments)),
      writer: () => new ChunkWriter(call),
    };
  },
};
