import type { JsonObject } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import type { Answer, Dialect, Failure } from './dialect.js';

const FINISH_REASONS = { stop: 'STOP', tool_calls: 'STOP', length: 'MAX_TOKENS', content_filter: 'SAFETY' };
const STATUSES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
};

/** A signature sits on the first call, or else on the last part. */
function partsOf({ reasoning, text, toolCalls, signature }: Answer): JsonObject[] {
  const calls = toolCalls.map(({ id, name, arguments: pieces }) => ({
    functionCall: { id, name, args: parseJson(pieces.join('')) ?? {} },
  }));
  const parts: JsonObject[] = [
    ...reasoning.map((piece) => ({ text: piece, thought: true })),
    ...text.map((piece) => ({ text: piece })),
    ...calls,
  ];
  const signed: JsonObject | undefined = calls[0] ?? parts.at(-1);
  if (signed) signed.thoughtSignature = signature;
  return parts;
}

function responseOf({ id, model, usage, finishReason }: Answer, parts: JsonObject[], last: boolean): JsonObject {
  const content = { parts, role: 'model' };
  return {
    candidates: [{ content, finishReason: last ? FINISH_REASONS[finishReason] : undefined, index: 0 }],
    usageMetadata: {
      promptTokenCount: usage.inputTokens,
      cachedContentTokenCount: usage.cacheReadTokens,
      totalTokenCount: usage.inputTokens + (last ? usage.outputTokens : 0),
      ...(last && {
        candidatesTokenCount: usage.outputTokens - (usage.reasoningTokens ?? 0),
        thoughtsTokenCount: usage.reasoningTokens,
      }),
    },
    modelVersion: model,
    responseId: id,
  };
}

function error({ status, message, code }: Failure): JsonObject {
  const name = code ?? STATUSES[status] ?? (status >= 500 ? 'INTERNAL' : 'INVALID_ARGUMENT');
  return { error: { code: status, message, status: name } };
}

const event = (data: JsonObject): string => `data: ${JSON.stringify(data)}\r\n\r\n`;
const joined = (pieces: readonly string[]): string[] => (pieces.length ? [pieces.join('')] : []);

export const gemini: Dialect = {
  name: 'gemini',
  error,

  match(path) {
    const found = /([^/:]+):(generateContent|streamGenerateContent)$/.exec(path);
    return found ? { model: found[1] ?? '', stream: found[2] !== 'generateContent' } : undefined;
  },

  json: (answer) =>
    responseOf(answer, partsOf({ ...answer, text: joined(answer.text), reasoning: joined(answer.reasoning) }), true),

  stream: (answer) => ({
    opening: [],
    output: partsOf(answer).map((part) => event(responseOf(answer, [part], false))),
    closing: [event(responseOf(answer, [{ text: '' }], true))],
  }),
};
