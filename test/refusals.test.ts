import { createClient } from '@hermes/provider-client';
import { startServer } from '@hermes/provider-testkit';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { REFUSALS } from './support/refusal-cases.js';
import { expectRefusalHandled } from './support/refusing-server.js';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

test.each(REFUSALS)('$expect: $id', expectRefusalHandled);

describe.skipIf(!hasSharedData)('reported refusals', () => {
  test.each(readSharedLines('models/refusals.jsonl'))('$expect: $id', expectRefusalHandled);
});

const ask = (fields) => ({ model: 'ferry-1', messages: [{ role: 'user', content: 'When?' }], ...fields });

/** A client whose server refuses with what `complain` returns for a body, and answers if that is nothing. */
async function refusedBy(complain) {
  const server = await startServer(({ body }) => (complain(body) ? { status: 400, error: complain(body) } : 'Soon.'));
  onTestFinished(server.close);
  const client = createClient({ provider: 'ferry', baseUrl: server.url, env: {} });
  const firstSent = async (fields) => (await client.buildRequest(ask(fields))).body;
  return { server, client, firstSent };
}

test('a lesson is for one model, and expires', async () => {
  const { client, firstSent } = await refusedBy(({ top_k }) => top_k && 'Unsupported parameter: top_k');
  await client.chat(ask({ top_k: 5 }));
  expect(await firstSent({ top_k: 9 })).not.toHaveProperty('top_k');
  expect(await firstSent({ top_k: 9, model: 'ferry-2' })).toHaveProperty('top_k');
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_700_000);
  onTestFinished(() => clock.mockRestore());
  expect(await firstSent({ top_k: 9 })).toHaveProperty('top_k');
});

test('nothing is learned from a changed request that failed too', async () => {
  const { client, firstSent } = await refusedBy(() => 'Unsupported parameter: top_k');
  await expect(client.chat(ask({ top_k: 5 }))).rejects.toThrow('top_k');
  expect(await firstSent({ top_k: 5 })).toHaveProperty('top_k');
});

test('a refused value does not cost later calls a value that the server takes, nor store: false', async () => {
  const { client, firstSent } = await refusedBy(
    ({ top_p, store }) => (top_p === 1 && 'top_p must be < 1.0') || (store && 'Unknown parameter: store'),
  );
  await client.chat(ask({ top_p: 1, store: true }));
  expect(await firstSent({ top_p: 0.9, store: false })).toMatchObject({ top_p: 0.9, store: false });
});

test('the room that a long prompt left does not cut the cap of a short one', async () => {
  const complaint =
    'maximum context length is 8192 tokens. However, you requested 10000 tokens (6000 in the messages, 4000 in the completion)';
  const { client, server, firstSent } = await refusedBy(({ max_tokens }) => max_tokens > 2192 && complaint);
  await client.chat(ask({ max_tokens: 4000, messages: [{ role: 'user', content: 'word '.repeat(6000) }] }));
  expect(server.requests[1].body.max_tokens).toBe(2191);
  expect((await firstSent({ max_tokens: 4000 })).max_tokens).toBe(4000);
});

test('whatever a server says, tries are bounded and nothing that shapes the reply is given up', async () => {
  const words =
    `temperature top_p max_tokens stop seed store tools strict schema response_format provider reasoning effort system
    role alternate prefill image content string unsupported must limit 4096 'low' user metadata cache_control thinking`.split(
      /\s+/,
    );
  const schema = { type: 'object', properties: { strict: { type: 'string' }, cache_control: { type: 'string' } } };
  const kept = {
    stop: ['END'],
    seed: 7,
    store: false,
    response_format: { type: 'json_schema', json_schema: { name: 'a', strict: true, schema } },
  };
  const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
  const messages = [
    { role: 'user', content: 'first' },
    { role: 'system', content: 'second' },
    { role: 'user', content: [{ type: 'text', text: 'third' }, image] },
  ];
  const tools = [{ type: 'function', function: { name: 'look', strict: true, parameters: schema } }];
  const request = ask({
    ...kept,
    messages,
    tools,
    temperature: 0.3,
    top_p: 0.5,
    max_tokens: 9000,
    reasoning_effort: 'high',
    extra_body: { provider: { sort: 'price', metadata: 1 } },
  });
  const complaints = fc.infiniteStream(fc.shuffledSubarray(words, { minLength: 1, maxLength: 6 }));
  await fc.assert(
    fc.asyncProperty(complaints, async (next) => {
      const bodies = [];
      const fetch = async (_, { body }) => {
        bodies.push(JSON.parse(body));
        return Response.json({ error: { message: next.next().value.join(' ') } }, { status: 400 });
      };
      const client = createClient({ provider: 'ferry', baseUrl: 'http://127.0.0.1:9/v1', env: {}, fetch });
      await expect(client.chat(request)).rejects.toMatchObject({ status: 400 });
      expect(bodies.length).toBeLessThanOrEqual(7);
      for (const body of bodies) {
        expect(body).toMatchObject({ ...kept, ...request.extra_body, tools: [{ function: { parameters: schema } }] });
        for (const text of ['first', 'second', 'third', image.image_url.url])
          expect(JSON.stringify(body.messages)).toContain(text);
      }
    }),
    { seed: 14, numRuns: 150 },
  );
});
