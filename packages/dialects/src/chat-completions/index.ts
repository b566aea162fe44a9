import type { Dialect } from '../dialect.js';
import { openAi } from '../openai.js';
import { ChatCall } from './call.js';
import { API_MODE, readChat } from './request.js';

/** OpenAI's Chat Completions. */
export const chatCompletions: Dialect = {
  ...openAi,
  name: API_MODE,
  operation: (path) => (path === '/v1/chat/completions' ? 'chat' : undefined),
  read: (_, body) => new ChatCall(readChat(body)),
};
