// What the SDKs leave to their callers. Requests are converted from OpenAI's shape before timing starts.

/** Converts each message with `text(message)`, `calls(message, calls)` or `result(message, call)`. */
export function convertMessages(messages, { text, calls, result }) {
  const callsOf = (message) =>
    (message.tool_calls ?? []).map(({ id, function: { name, arguments: raw } }) => ({
      id,
      name,
      raw,
      input: JSON.parse(raw),
    }));
  return messages.flatMap((message, index) => {
    if (message.role === 'tool') return result(message, callsOf(messages[index - 1])[0]);
    return message.tool_calls || message.signature ? calls(message, callsOf(message)) : text(message);
  });
}

/** Chat Completions takes reasoning back, but no signature. */
export const unsigned = (messages) => messages.map(({ signature, ...message }) => message);

export const toAnthropic = ({ messages, tools }) => ({
  messages: convertMessages(messages, {
    text: (message) => message,
    calls: ({ role, content, reasoning_content: thinking, signature }, calls) => ({
      role,
      content: [
        ...(signature ? [{ type: 'thinking', thinking, signature }] : []),
        { type: 'text', text: content },
        ...calls.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
      ],
    }),
    result: ({ content }, { id }) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] }),
  }),
  tools: tools?.map(({ function: { name, description, parameters } }) => ({
    name,
    description,
    input_schema: parameters,
  })),
});

/** The result of a stream, from the calls that it gathered by index. */
export const finished = (calls) => ({
  toolCalls: calls.filter(Boolean).map((call) => ({ ...call, arguments: JSON.parse(call.arguments) })),
});

/** Takes in one Chat Completions chunk, and gives its text. */
export function readOpenai(chunk, calls) {
  const delta = chunk.choices[0]?.delta;
  if (!delta?.tool_calls) return delta?.content;
  for (const { index, id, function: part } of delta.tool_calls) {
    calls[index] ??= { id, name: part.name, arguments: '' };
    calls[index].arguments += part.arguments;
  }
}

/** Takes in one Messages event, and gives its text. */
export function readAnthropic({ index, delta, content_block: block }, calls) {
  if (delta?.type === 'text_delta') return delta.text;
  if (delta?.type === 'input_json_delta') calls[index].arguments += delta.partial_json;
  else if (block?.type === 'tool_use') calls[index] = { id: block.id, name: block.name, arguments: '' };
}

/** Reads an SDK's stream to its end with one of the functions above. */
export async function drain(events, read, onText) {
  const calls = [];
  for await (const event of await events) {
    const text = read(event, calls);
    if (text) onText(text);
  }
  return finished(calls);
}
