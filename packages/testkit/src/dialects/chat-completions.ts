import type { JsonObject } from '@hermes/provider-core';
import { asObject, compact } from '@hermes/provider-core/json';
import { type Answer, type Dialect, dataEvent, type Failure, matchSuffix } from './dialect.js';

export function openAiError({ status, message, code }: Failure): { error: JsonObject } {
  const type = status === 429 ? 'rate_limit_error' : status >= 500 ? 'server_error' : 'invalid_request_error';
  const usual = status === 429 ? 'rate_limit_exceeded' : status === 401 ? 'invalid_api_key' : null;
  return { error: { message, type: code === 'insufficient_quota' ? code : type, param: null, code: code ?? usual } };
}

function usageOf({ usage }: Answer): JsonObject {
  return {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: compact({
      cached_tokens: usage.cacheReadTokens,
      cache_write_tokens: usage.cacheWriteTokens,
    }),
    completion_tokens_details: compact({ reasoning_tokens: usage.reasoningTokens }),
  };
}

function envelope({ id, model }: Answer, object: string): JsonObject {
  return { id: `chatcmpl-${id}`, object, created: Math.floor(Date.now() / 1000), model };
}

/** OpenAI signs nothing on this protocol, so a signature takes OpenRouter's form. */
function signatureOf({ signature }: Answer): JsonObject[] | undefined {
  return signature === undefined ? undefined : [{ type: 'reasoning.encrypted', data: signature, index: 0 }];
}

export const chatCompletions: Dialect = {
  name: 'chat_completions',
  match: matchSuffix('/chat/completions'),

  json(answer) {
    const calls = answer.toolCalls.map(({ id, name, arguments: pieces }) => ({
      id,
      type: 'function',
      function: { name, arguments: pieces.join('') },
    }));
    const message = {
      role: 'assistant',
      content: answer.text.join('') || (calls.length ? null : ''),
      reasoning_content: answer.reasoning.join('') || undefined,
      reasoning_details: signatureOf(answer),
      tool_calls: calls.length ? calls : undefined,
    };
    const choices = [{ index: 0, message, logprobs: null, finish_reason: answer.finishReason }];
    return { ...envelope(answer, 'chat.completion'), choices, usage: usageOf(answer) };
  },

  stream(answer, body) {
    const shared = envelope(answer, 'chat.completion.chunk');
    const chunk = (delta: JsonObject, reason: string | null = null): string =>
      dataEvent({ ...shared, choices: [{ index: 0, delta, logprobs: null, finish_reason: reason }] });
    const details = signatureOf(answer);
    const wantsUsage = !body.stream || asObject(body.stream_options).include_usage === true;
    return {
      opening: [chunk({ role: 'assistant', content: '' })],
      output: [
        ...answer.reasoning.map((piece) => chunk({ reasoning_content: piece })),
        ...(details ? [chunk({ reasoning_details: details })] : []),
        ...answer.text.map((content) => chunk({ content })),
        ...answer.toolCalls.flatMap(({ id, name, arguments: pieces }, index) => [
          chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
          ...pieces.map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
      ],
      closing: [
        chunk({}, answer.finishReason),
        ...(wantsUsage ? [dataEvent({ ...shared, choices: [], usage: usageOf(answer) })] : []),
        'data: [DONE]\n\n',
      ],
    };
  },
};
