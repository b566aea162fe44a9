import type { JsonObject } from '@hermes/provider-core';
import { asString, parseJson } from '@hermes/provider-core/json';
import type { Answer, Dialect } from './dialect.js';

const line = (data: unknown): string => `${JSON.stringify(data)}\n`;

function chunk({ model }: Answer, message: JsonObject): JsonObject {
  return {
    model,
    created_at: '1970-01-01T00:00:00Z',
    message: { role: 'assistant', content: '', ...message },
    done: false,
  };
}

/** A call always comes whole, with its arguments as an object. */
function callsOf({ toolCalls }: Answer): JsonObject[] {
  return toolCalls.map(({ id, name, arguments: pieces }, index) => ({
    id,
    function: { index, name, arguments: parseJson(pieces.join('')) ?? pieces.join('') },
  }));
}

function ending({ finishReason, usage }: Answer): JsonObject {
  const reason = finishReason === 'length' ? 'length' : 'stop';
  return { done: true, done_reason: reason, prompt_eval_count: usage.inputTokens, eval_count: usage.outputTokens };
}

/** Ollama's native API, which streams unless it is told not to. */
export const ollama: Dialect = {
  name: 'ollama_chat',
  streamType: 'application/x-ndjson',
  match: (path, body) =>
    path.endsWith('/api/chat') ? { model: asString(body.model), stream: body.stream !== false } : undefined,
  json: (answer) => ({
    ...chunk(answer, {
      content: answer.text.join(''),
      thinking: answer.reasoning.join('') || undefined,
      tool_calls: answer.toolCalls.length ? callsOf(answer) : undefined,
    }),
    ...ending(answer),
  }),
  stream: (answer) => ({
    opening: [],
    output: [
      ...answer.reasoning.map((thinking) => ({ thinking })),
      ...answer.text.map((content) => ({ content })),
      ...callsOf(answer).map((call) => ({ tool_calls: [call] })),
    ].map((message) => line(chunk(answer, message))),
    closing: [line({ ...chunk(answer, {}), ...ending(answer) })],
  }),
  error: ({ message }) => ({ error: message }),
  errorEvent: ({ message }) => line({ error: message }),
};
