import llamacpp from '@hermes/provider-llamacpp';
import ollama from '@hermes/provider-ollama';
import vllm from '@hermes/provider-vllm';
import { describe, expect, test } from 'vitest';
import { mockedClient } from '../../../test/support/profile.js';
import custom from '../src/index.js';

const CONTEXT = 2048;
const turns = (...tokens) => tokens.map((n, i) => ({ role: i % 2 ? 'assistant' : 'user', content: 'abc '.repeat(n) }));

/** Counts as Ollama does: whole turns go first, and then the last is cut. */
function count(messages) {
  const tokens = messages.reduce((sum, { content }) => sum + 4 + Math.ceil(content.length / 4), 0);
  return tokens > CONTEXT && messages.length > 1 ? count(messages.slice(1)) : Math.min(tokens, CONTEXT);
}

let serial = 0;
function serve(provider, version) {
  async function answer(request) {
    const { pathname } = new URL(request.url);
    if (!version && pathname.startsWith('/api')) return new Response('', { status: 404 });
    if (pathname === '/api/version') return { version };
    const tokens = count((await request.json()).messages);
    const message = { content: 'Hello' };
    if (pathname === '/api/chat') return { message, done: true, prompt_eval_count: tokens, eval_count: 1 };
    return { system_fingerprint: 'fp_ollama', choices: [{ message }], usage: { prompt_tokens: tokens } };
  }
  return mockedClient(provider, answer, { baseUrl: `http://cut${serial++}:8000/v1`, model: 'm' });
}

describe.each([
  ['an old Ollama', ollama, '0.9.0'],
  ['an old Ollama as custom', custom, '0.12.5'],
  ['Ollama behind a proxy', ollama, undefined],
  ['Ollama as custom, behind a proxy', custom, undefined],
  ['Ollama as vllm', vllm, undefined],
  ['an old Ollama as llamacpp', llamacpp, '0.12.5'],
])('%s', (_, provider, version) => {
  test.each([[[5000]], [[5000, 1, 1]], [[60, 1000, 1000]]])('fails turns of %j tokens', async (sizes) => {
    const failure = serve(provider, version).client.chat({ messages: turns(...sizes) });
    await expect(failure).rejects.toMatchObject({ kind: 'context_overflow' });
  });

  test.each([[[1500]], [[1000, 500, 500]]])('answers turns of %j tokens, with no warning', async (sizes) => {
    const result = await serve(provider, version).client.chat({ messages: turns(...sizes) });
    expect(result.text).toBe('Hello');
    expect(result.adjustments.filter(({ path }) => path === 'messages')).toEqual([]);
  });
});

test('an Ollama that can refuse is not asked to count again', async () => {
  const { client, requests } = serve(ollama, '0.24.0');
  await client.chat({ messages: turns(1000, 500, 500) });
  expect(requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});
