import { createClient } from '@hermes/providers-all';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { user } from './support/messages.js';
import { serve } from './support/serve.js';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

const messages = [{ role: 'system', content: 'Be brief.' }, user('What is the weather in Paris?')];
const tools = [{ function: { name: 'weather', parameters: z.object({ city: z.string() }) }, execute() {} }];

async function setUp(provider, answer, options = {}) {
  const server = await serve([], { intercept: answer });
  const client = createClient({ provider, baseUrl: server.url, apiKey: 'test-key', maxRetries: 0, ...options });
  return { server, count: (model, more) => client.countTokens({ model, messages, tools, max_tokens: 9, ...more }) };
}

test.each([
  ['anthropic', 'claude-sonnet-4-5', '/v1/messages/count_tokens', 'model system messages tools', { input_tokens: 7 }],
  ['openai', 'gpt-4.1', '/v1/responses/input_tokens', 'model instructions input tools', { input_tokens: 7 }],
  [
    'gemini',
    'gemini-2.5-flash',
    '/v1/models/gemini-2.5-flash:countTokens',
    'generateContentRequest',
    { totalTokens: 7 },
  ],
  [
    'bedrock',
    'us.anthropic.claude-sonnet-4-6',
    '/v1/model/anthropic.claude-sonnet-4-6/count-tokens',
    'input',
    { inputTokens: 7 },
  ],
])('%s counts the whole request at its endpoint', async (provider, model, path, fields, body) => {
  const { server, count } = await setUp(provider, () => ({ status: 200, body }));
  expect(await count(model)).toMatchObject({ inputTokens: 7, source: 'provider', provider });
  const [sent] = server.requests;
  expect([sent.path, Object.keys(sent.body).join(' ')]).toEqual([path, fields]);
  expect(JSON.stringify(sent.body)).toMatch(/^(?=.*Be brief)(?=.*Paris)(?=.*"city")/);
});

test.each([
  [
    'google/gemini-2.5-flash',
    '/v1beta1',
    'google/models/gemini-2.5-flash:countTokens',
    'systemInstruction contents tools generationConfig',
  ],
  [
    'claude-sonnet-4-6',
    '/v1',
    'anthropic/models/count-tokens:rawPredict',
    'anthropic_version system messages tools model',
  ],
])('Vertex counts for %s', async (model, version, endpoint, fields) => {
  const server = await serve([], { intercept: () => ({ status: 200, body: { totalTokens: 7, input_tokens: 7 } }) });
  const baseUrl = `${server.origin}/v1beta1/projects/p/locations/global/endpoints/openapi`;
  const client = createClient({ provider: 'vertex', baseUrl, apiKey: 'test-key' });
  expect(await client.countTokens({ model, messages, tools })).toMatchObject({ inputTokens: 7, source: 'provider' });
  const [{ path, body }] = server.requests;
  expect([path, Object.keys(body).join(' ')]).toEqual([
    `${version}/projects/p/locations/global/publishers/${endpoint}`,
    fields,
  ]);
});

test('llama.cpp counts the prompt that its template writes', async () => {
  const answer = ({ path }) => ({
    status: 200,
    body: path === '/apply-template' ? { prompt: 'abc' } : { tokens: [1, 2, 3] },
  });
  const { server, count } = await setUp('llamacpp', answer);
  expect(await count('tiny')).toMatchObject({ inputTokens: 3, source: 'provider' });
  expect(server.requests[1]).toMatchObject({ path: '/tokenize', body: { content: 'abc' } });
});

test.each([
  [404, 'Not Found'],
  [400, "The provided model doesn't support counting tokens."],
])('a host that answers %i gets an estimate, and is asked only once', async (status, error) => {
  const { server, count } = await setUp('minimax', () => ({ status, error }), { apiMode: 'anthropic_messages' });
  for (let i = 0; i < 2; i++) expect((await count('MiniMax-M2')).source).toBe('estimate');
  expect(server.requests).toHaveLength(1);
});

test.each([
  [401, 'invalid x-api-key', 'auth'],
  [404, 'model: claude-typo', 'model_not_found'],
  [400, 'messages: at least one is required', 'bad_request'],
])('any other failure, such as %i, is not hidden by an estimate', async (status, error, kind) => {
  const { count } = await setUp('anthropic', () => ({ status, error }));
  await expect(count('claude-typo')).rejects.toMatchObject({ kind });
});

test('an estimate needs no key or network, and does not read an image as text', async () => {
  const client = createClient({ fetch: () => Promise.reject(new Error('No network')) });
  const count = async (content) => client.countTokens({ model: 'openrouter:openai/gpt-4o', messages: [user(content)] });
  expect(await count('word '.repeat(1000))).toMatchObject({
    inputTokens: expect.closeTo(1000, -2),
    source: 'estimate',
  });
  const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${'QUJD'.repeat(100_000)}` } };
  expect((await count([image])).inputTokens).toBeLessThan(1100);
});

/** A request whose count holds nothing that the vendor added, such as search results or a stored conversation. */
function isSelfContained({ request, expect: expected, notes }) {
  if (!request || !expected.usage?.inputTokens || notes?.includes('server-tools')) return false;
  if (expected.vendorToolsMax || expected.sourceUrls) return false;
  const isFunction = (tool) =>
    tool.function || tool.type === 'function' || tool.input_schema || tool.functionDeclarations;
  const stored = ['previous_response_id', 'conversation', 'mcp_servers', 'web_search_options'];
  return !stored.some((name) => request[name]) && [request.tools ?? []].flat().every(isFunction);
}

test.skipIf(!hasSharedData)('the estimate is as close to recorded counts as the manual says', async () => {
  const cases = ['chat_completions', 'codex_responses', 'anthropic_messages', 'gemini', 'bedrock_converse']
    .flatMap((name) => readSharedLines(`recordings/${name}.jsonl`))
    .filter(isSelfContained);
  for (const one of cases) {
    // The hook puts the recorded body in place of the one that would be sent.
    const client = createClient({
      provider: { name: 'acme', baseUrl: 'http://127.0.0.1:1', prepareBody: () => one.request },
    });
    one.estimate = (await client.countTokens({ model: one.model ?? 'unknown', messages })).inputTokens;
  }
  const rows = [0, 200, 1000].map((least) => {
    const errors = cases
      .filter((one) => one.expect.usage.inputTokens >= least)
      .map((one) => Math.abs(one.estimate / one.expect.usage.inputTokens - 1))
      .sort((a, b) => a - b);
    const percentile = (share) => Math.round(100 * errors[Math.floor(errors.length * share)]);
    return { least, requests: errors.length, median: percentile(0.5), ninetieth: percentile(0.9) };
  });
  console.log(JSON.stringify(rows));
  expect(rows[0].median).toBeLessThanOrEqual(25);
  expect(rows[2].ninetieth).toBeLessThanOrEqual(30);
});
