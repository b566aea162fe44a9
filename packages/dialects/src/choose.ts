import { chatCompletions } from './chat-completions/index.js';
import type { Dialect, RequestHead } from './dialect.js';
import { gemini } from './gemini/index.js';
import { messages } from './messages/index.js';
import { responses } from './responses/index.js';

const DIALECTS = [chatCompletions, responses, messages, gemini];

/** The dialect to answer any request in: that of its path, else that of its headers, else OpenAI's. */
export function dialectOf(head: RequestHead): Dialect {
  return (
    DIALECTS.find((dialect) => dialect.operation(head.path)) ??
    DIALECTS.find((dialect) => dialect.recognises?.(head)) ??
    chatCompletions
  );
}

/** Every API key that a request carries, wherever its dialect puts one. Some clients send two. */
export function tokensOf({ header, query }: RequestHead): string[] {
  const bearer = /^Bearer +(.*)/i.exec(header('authorization') ?? '')?.[1];
  const given = [bearer, header('x-api-key'), header('x-goog-api-key'), query && new URLSearchParams(query).get('key')];
  return given.filter((token): token is string => Boolean(token));
}
