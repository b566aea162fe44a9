import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hermes/providers-all';
import { afterAll, expect, test } from 'vitest';
import { stopServers } from '../../scripts/loopback-server.mjs';
import { startLlama } from '../../scripts/real-servers/servers.mjs';
import { writeTinyModel } from '../../scripts/real-servers/tiny-model.mjs';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

afterAll(stopServers);

const connect = (provider, baseUrl) =>
  createClient({ provider, baseUrl, apiKey: LLAMA_KEY, model: 'tiny', maxRetries: 0 });

test.each([
  ['llamacpp', LLAMA_URL],
  ['ollama', OLLAMA_URL],
  ['custom', `${OLLAMA_URL}/v1`],
])('%s names the text that is too long, and keeps the vectors before it', async (provider, url) => {
  const client = connect(provider, url);
  const input = ['a', 'b', 'c', 'x'.repeat(6000), 'd'];
  const error = await client.embed({ input }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'context_overflow', inputIndex: 3 });
  const [alone] = (await client.embed({ input: 'c' })).embeddings;
  expect(error.embeddings[2]).toEqual(alone.map((value) => expect.closeTo(value, 4)));
});

test('llama.cpp reranks', async () => {
  const model = join(mkdtempSync(join(String(process.env.HERMES_HOME), 'model-')), 'tiny.gguf');
  writeTinyModel(model);
  const client = connect('llamacpp', await startLlama(model, 'rank'));
  const { results, usage } = await client.rerank({ query: 'a', documents: ['b', 'c', 'd'], top_n: 2 });
  expect(results).toEqual(Array(2).fill({ index: expect.any(Number), score: expect.any(Number) }));
  expect(usage.inputTokens).toBeGreaterThan(0);
});
