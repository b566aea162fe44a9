// How a caller of each dialect asks, and where the text is in what it gets back.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/workspace.mjs';
import { MODEL, requestOf } from '../lib/data.mjs';

const { createClient } = await import(pathToFileURL(join(root, 'packages/client/dist/index.js')));

export const DIALECTS = {
  openai: {
    apiMode: 'chat_completions',
    path: () => '/v1/chat/completions',
    text: ({ choices }) => (choices?.[0]?.delta ?? choices?.[0]?.message)?.content,
  },
  responses: {
    apiMode: 'codex_responses',
    path: () => '/v1/responses',
    text: (data) => (data.type === 'response.output_text.delta' ? data.delta : data.output?.[0].content[0].text),
  },
  anthropic: {
    apiMode: 'anthropic_messages',
    path: () => '/v1/messages',
    text: (data) => (data.delta ?? data.content?.[0])?.text,
  },
  gemini: {
    apiMode: 'gemini',
    path: (stream) => `/v1beta/models/${MODEL}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
    text: ({ candidates }) => candidates?.[0].content?.parts[0]?.text,
  },
};

/** Stands where each request has its own number. */
const SERIAL = '@'.repeat(8);

/** A function that gives a body with a new number in place of each `SERIAL`. */
function numbered(body) {
  const places = [...body.toString('latin1').matchAll(SERIAL)].map(({ index }) => index);
  if (!places.length) return () => body;
  let serial = 0;
  return () => {
    const copy = Buffer.from(body);
    const digits = String(serial++).padStart(SERIAL.length, '0');
    for (const at of places) copy.write(digits, at);
    return copy;
  };
}

/** A function that gives the workload's next request in a dialect. The client's dry run writes it, and uses no network. */
export async function bodiesOf(dialect, workload) {
  const { messages, tools } = requestOf(workload.request ?? {});
  const client = createClient({
    provider: 'bench',
    baseUrl: 'http://127.0.0.1/v1',
    apiMode: DIALECTS[dialect].apiMode,
  });
  for (const message of messages.slice(messages.length - (workload.newMessages ?? 0)))
    message.content = `${SERIAL} ${message.content}`;
  const history = [...messages, { role: 'user', content: 'Hi' }];
  const { body } = await client.buildRequest({ model: MODEL, messages: history, tools, max_tokens: 4096 });
  return numbered(Buffer.from(JSON.stringify({ ...body, stream: dialect === 'gemini' ? undefined : workload.stream })));
}

export function textOf(dialect, reply, stream) {
  const pieces = stream ? reply.match(/(?<=^data: )\{.*/gm) : [reply];
  return pieces.map((piece) => DIALECTS[dialect].text(JSON.parse(piece)) ?? '').join('');
}
