import type { JsonObject } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import type { Answer, CheckOptions, Dialect } from '@hermes/provider-testkit';
import { codec } from './converse/frames.js';

const STOP_REASONS = {
  stop: 'end_turn',
  length: 'max_tokens',
  tool_calls: 'tool_use',
  content_filter: 'content_filtered',
};
const EXCEPTIONS: Record<number, string> = {
  400: 'validationException',
  429: 'throttlingException',
  503: 'serviceUnavailableException',
};

function frame(kind: 'event' | 'exception', type: string, payload: JsonObject): Uint8Array {
  return codec.encode({
    headers: { ':message-type': { type: 'string', value: kind }, [`:${kind}-type`]: { type: 'string', value: type } },
    body: new TextEncoder().encode(JSON.stringify(payload)),
  });
}

function usageOf({ usage: { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } }: Answer): JsonObject {
  return {
    inputTokens: inputTokens - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0),
    outputTokens,
    cacheReadInputTokens: cacheReadTokens,
    cacheWriteInputTokens: cacheWriteTokens,
  };
}

/** Each content block of an answer: whole, and as a stream sends it. */
function blocksOf({
  text,
  reasoning,
  signature,
  toolCalls,
}: Answer): { whole: JsonObject; start?: JsonObject; deltas: JsonObject[] }[] {
  const thoughts = [...reasoning.map((text) => ({ text })), ...(signature ? [{ signature }] : [])];
  const prose = [
    {
      whole: { reasoningContent: { reasoningText: { text: reasoning.join(''), signature } } },
      deltas: thoughts.map((reasoningContent) => ({ reasoningContent })),
    },
    { whole: { text: text.join('') }, deltas: text.map((text) => ({ text })) },
  ];
  const calls = toolCalls.map(({ id: toolUseId, name, arguments: pieces }) => ({
    whole: { toolUse: { toolUseId, name, input: parseJson(pieces.join('')) ?? pieces.join('') } },
    start: { toolUse: { toolUseId, name } },
    deltas: pieces.map((input) => ({ toolUse: { input } })),
  }));
  return [...prose.filter(({ deltas }) => deltas.length > 0), ...calls];
}

const converse: Dialect = {
  name: 'bedrock_converse',
  streamType: 'application/vnd.amazon.eventstream',
  match(path) {
    const [, model, stream] = /\/model\/([^/]+)\/converse(-stream)?$/.exec(path) ?? [];
    return model ? { model: decodeURIComponent(model), stream: Boolean(stream) } : undefined;
  },
  json: (answer) => ({
    output: { message: { role: 'assistant', content: blocksOf(answer).map(({ whole }) => whole) } },
    stopReason: STOP_REASONS[answer.finishReason],
    usage: usageOf(answer),
  }),
  stream: (answer) => ({
    opening: [frame('event', 'messageStart', { role: 'assistant' })],
    output: blocksOf(answer).flatMap(({ start, deltas }, contentBlockIndex) => [
      ...(start ? [frame('event', 'contentBlockStart', { contentBlockIndex, start })] : []),
      ...deltas.map((delta) => frame('event', 'contentBlockDelta', { contentBlockIndex, delta })),
      frame('event', 'contentBlockStop', { contentBlockIndex }),
    ]),
    closing: [
      frame('event', 'messageStop', { stopReason: STOP_REASONS[answer.finishReason] }),
      frame('event', 'metadata', { usage: usageOf(answer) }),
    ],
  }),
  error: ({ message }) => ({ message }),
  errorEvent: ({ status, message }) => frame('exception', EXCEPTIONS[status] ?? 'internalServerException', { message }),
};

/** What the testkit needs in order to check this provider: the server's side of Converse. */
const options: CheckOptions = { dialects: [converse], env: { AWS_REGION: 'us-east-1' } };

export default options;
