import { CALL, MODEL } from '../../lib/data.mjs';

export const PATH = /\/responses$/;

export function render(deltas, isCall) {
  let sequence = 0;
  const event = (name, rest) =>
    `event: response.${name}\ndata: ${JSON.stringify({ type: `response.${name}`, sequence_number: sequence++, ...rest })}\n\n`;
  const text = deltas.join('');
  const id = `${isCall ? 'fc' : 'msg'}_0b7e2c9a41d35f680068c1f2a3b4c5d6e7f8091a2b3c4d5e6f`;
  const part = { type: 'output_text', annotations: [], logprobs: [], text };
  const item = isCall
    ? { id, type: 'function_call', status: 'completed', arguments: text, call_id: CALL.id, name: CALL.name }
    : { id, type: 'message', status: 'completed', content: [part], role: 'assistant' };
  const begun = { ...item, status: 'in_progress', ...(isCall ? { arguments: '' } : { content: [] }) };
  const head = { id: 'resp_0b7e2c9a41d35f68', object: 'response', created_at: 1770000000, model: MODEL, error: null };
  const usage = {
    input_tokens: 16,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: deltas.length,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: 16 + deltas.length,
  };
  const response = { ...head, status: 'completed', incomplete_details: null, output: [item], usage };
  const at = { item_id: id, output_index: 0, ...(!isCall && { content_index: 0 }) };
  const kind = isCall ? 'function_call_arguments' : 'output_text';
  return {
    events: [
      event('created', { response: { ...head, status: 'in_progress', output: [], usage: null } }) +
        event('output_item.added', { output_index: 0, item: begun }) +
        (isCall ? '' : event('content_part.added', { ...at, part: { ...part, text: '' } })),
      ...deltas.map((delta) =>
        event(`${kind}.delta`, { ...at, delta, ...(!isCall && { logprobs: [] }), obfuscation: 'q7Zk2' }),
      ),
      event(`${kind}.done`, { ...at, [isCall ? 'arguments' : 'text']: text }) +
        (isCall ? '' : event('content_part.done', { ...at, part })) +
        event('output_item.done', { output_index: 0, item }) +
        event('completed', { response }),
    ],
    json: response,
  };
}
