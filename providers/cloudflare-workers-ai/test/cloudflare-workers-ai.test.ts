import { expect, test } from 'vitest';
import { dryRun, listed, mockedClient, TOOL_LOOP } from '../../../test/support/profile.js';
import cloudflare, { cloudflareAiGateway } from '../src/index.js';

const env = { CLOUDFLARE_ACCOUNT_ID: 'acct' };
const account = 'https://api.cloudflare.com/client/v4/accounts/acct/ai';

test('puts the account in the URL and sends no null content', async () => {
  const { url, body } = await dryRun(cloudflare, '@cf/openai/gpt-oss-20b', { messages: TOOL_LOOP }, { env });
  expect(url).toBe(`${account}/v1/chat/completions`);
  expect(body.messages[1].content).toBe('');
});

test('names the account variable when it is missing', async () => {
  await expect(dryRun(cloudflare, '@cf/openai/gpt-oss-20b')).rejects.toThrow('CLOUDFLARE_ACCOUNT_ID');
});

test.each([{ env }, { baseUrl: `${account}/v1` }])('lists text models by name, given %j', async (options) => {
  const result = [
    { id: 'uuid-1', name: '@cf/a', task: { name: 'Text Generation' } },
    { id: 'uuid-2', name: '@cf/b', task: { name: 'Text-to-Image' } },
  ];
  const { ids, request } = await listed(cloudflare, { result }, options);
  expect(ids).toEqual(['@cf/a']);
  expect(request.url).toBe(`${account}/models/search`);
});

test('follows pages until one is empty, whatever total is claimed', async () => {
  const answer = ({ url }) => {
    const page = Number(new URL(url).searchParams.get('page') ?? 1);
    return { result: page < 3 ? [{ name: `@cf/${page}` }] : [], result_info: { page, per_page: 1, total_count: 500 } };
  };
  const { client, requests } = mockedClient(cloudflare, answer, { env });
  expect((await client.listModels()).models).toEqual([{ id: '@cf/1' }, { id: '@cf/2' }]);
  expect(requests).toHaveLength(3);
});

test('the AI Gateway names the gateway in a header', async () => {
  const env = { CLOUDFLARE_ACCOUNT_ID: 'acct', CLOUDFLARE_GATEWAY_ID: 'prod' };
  const { url, headers } = await dryRun(cloudflareAiGateway, 'openai/gpt-5.5', {}, { env });
  expect(url).toBe('https://api.cloudflare.com/client/v4/accounts/acct/ai/v1/chat/completions');
  expect(headers['cf-aig-gateway-id']).toBe('prod');
});
