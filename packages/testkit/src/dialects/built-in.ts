// The four built-in protocols. Their replies are written by the encoders that the gateway uses.
import type { JsonObject } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import {
  anthropicError,
  type Block,
  ChatEncoder,
  dataEvent,
  type Encoder,
  GeminiEncoder,
  googleError,
  kindOf,
  MessagesEncoder,
  namedEvent,
  openAiError,
  ResponsesEncoder,
} from '@hermes/provider-dialects';
import type { Answer, Dialect, Failure } from './dialect.js';

type Streamed = [block: Extract<Block, { text: string }>, pieces: readonly string[]];

function blocksOf({ reasoning, signature, text, toolCalls }: Answer): Streamed[] {
  const blocks: Streamed[] = [];
  if (reasoning.length || signature)
    blocks.push([{ type: 'reasoning', text: reasoning.join(''), signature }, reasoning]);
  if (text.length) blocks.push([{ type: 'text', text: text.join('') }, text]);
  for (const { id, name, arguments: pieces } of toolCalls)
    blocks.push([{ type: 'call', id, name, text: pieces.join('') }, pieces]);
  return blocks;
}

const eventsIn = (text: string): string[] => (text ? text.split(/(?<=\n\n)/) : []);

/** `afterOpening` holds what the vendor sends before any output. */
function writtenBy(
  encoderFor: (id: string, body?: JsonObject) => Encoder,
  ...afterOpening: string[]
): Pick<Dialect, 'json' | 'stream'> {
  return {
    json: (answer) =>
      encoderFor(answer.id).whole(
        blocksOf(answer).map(([block]) => block),
        answer,
      ),
    stream(answer, body) {
      const encoder = encoderFor(answer.id, body);
      const usage = { ...answer.usage, outputTokens: 1, reasoningTokens: undefined };
      const opening = [...eventsIn(encoder.opening({ model: answer.model, usage })), ...afterOpening];
      const output = blocksOf(answer).flatMap(([block, pieces]) => [
        ...eventsIn(encoder.open({ ...block, text: '', ...(pieces.length && { signature: undefined }) })),
        ...pieces.map((piece) => encoder.delta(piece)).filter(Boolean),
        ...eventsIn(encoder.close(block)),
      ]);
      return { opening, output, closing: eventsIn(encoder.closing(answer)) };
    },
  };
}

/** The `match` of a protocol that has one path, and names the model and asks for a stream in its body. */
function matchSuffix(suffix: string): Dialect['match'] {
  return (path, body) =>
    path.endsWith(suffix) ? { model: String(body.model ?? ''), stream: body.stream === true } : undefined;
}

export function openAiBody({ status, message, code }: Failure): JsonObject {
  const error = openAiError({ status, kind: kindOf(status, code), message, headers: {} });
  return { error: { ...error, code: code ?? error.code } };
}

const anthropicBody = ({ status, message, code }: Failure): JsonObject => anthropicError(status, message, code);

export const chatCompletions: Dialect = {
  name: 'chat_completions',
  match: matchSuffix('/chat/completions'),
  ...writtenBy(
    (id, body) =>
      new ChatEncoder(`chatcmpl-${id}`, !body?.stream || asObject(body.stream_options).include_usage === true),
  ),
};

export const responses: Dialect = {
  name: 'codex_responses',
  match: matchSuffix('/responses'),
  errorEvent: (failure) => namedEvent('error', openAiBody(failure)),
  ...writtenBy((id) => new ResponsesEncoder({ id })),
};

export const anthropicMessages: Dialect = {
  name: 'anthropic_messages',
  match: matchSuffix('/messages'),
  error: anthropicBody,
  errorEvent: (failure) => `event: error\n${dataEvent(anthropicBody(failure))}`,
  ...writtenBy((id) => new MessagesEncoder(id), namedEvent('ping')),
};

export const gemini: Dialect = {
  name: 'gemini',
  match(path) {
    const found = /([^/:]+):(generateContent|streamGenerateContent)$/.exec(path);
    return found ? { model: found[1] ?? '', stream: found[2] !== 'generateContent' } : undefined;
  },
  error: ({ status, message, code }) => googleError(status, message, code),
  ...writtenBy((id) => new GeminiEncoder({ id })),
};
