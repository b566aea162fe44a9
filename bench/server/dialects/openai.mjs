import { CALL, MODEL, seededRandom } from '../../lib/data.mjs';

export const PATH = /\/chat\/completions$/;

export function render(deltas, isCall) {
  const random = seededRandom(3);
  const head = {
    id: 'chatcmpl-B7x2kq9TzLw04HnVd8RsYe1uCmPa3',
    object: 'chat.completion.chunk',
    created: 1770000000,
    model: `${MODEL}-2026-01-01`,
    service_tier: 'default',
    system_fingerprint: 'fp_0123456789',
  };
  const usage = {
    prompt_tokens: 16,
    completion_tokens: deltas.length,
    total_tokens: 16 + deltas.length,
    prompt_tokens_details: { cached_tokens: 0 },
    completion_tokens_details: { reasoning_tokens: 0 },
  };
  function event(choices, usage = null) {
    const obfuscation = random()
      .toString(36)
      .slice(2, 3 + random() * 9);
    return `data: ${JSON.stringify({ ...head, choices, usage, obfuscation })}\n\n`;
  }
  const chunk = (delta, finish_reason = null) => event([{ index: 0, delta, logprobs: null, finish_reason }]);
  const call = { index: 0, id: CALL.id, type: 'function', function: { name: CALL.name, arguments: '' } };
  const message = { role: 'assistant', content: deltas.join(''), refusal: null };
  return {
    events: [
      chunk(isCall ? { role: 'assistant', content: null, tool_calls: [call] } : { ...message, content: '' }),
      ...deltas.map((text) =>
        chunk(isCall ? { tool_calls: [{ index: 0, function: { arguments: text } }] } : { content: text }),
      ),
      `${chunk({}, isCall ? 'tool_calls' : 'stop')}${event([], usage)}data: [DONE]\n\n`,
    ],
    json: {
      ...head,
      object: 'chat.completion',
      choices: [{ index: 0, message, logprobs: null, finish_reason: 'stop' }],
      usage,
    },
  };
}
