import { expect, test } from 'vitest';
import { dryRun, listed } from '../../../test/support/profile.js';
import anthropic from '../src/index.js';

test('speaks Messages, with the key in x-api-key', async () => {
  const { url, headers } = await dryRun(anthropic, 'claude-sonnet-5', {}, { env: { ANTHROPIC_API_KEY: 'test-key' } });
  expect(url).toBe('https://api.anthropic.com/v1/messages');
  expect(headers['x-api-key']).toBe('test-key');
  expect(headers).not.toHaveProperty('authorization');
});

test('lists models at the base URL that the user set', async () => {
  const env = { ANTHROPIC_BASE_URL: 'https://proxy.example' };
  const { ids, request } = await listed(anthropic, { data: [{ id: 'claude-sonnet-5' }] }, { env });
  expect(ids).toEqual(['claude-sonnet-5']);
  expect(request.url).toMatch('https://proxy.example/v1/models');
});

test('spells a dotted Claude version with hyphens, except for a proxy', async () => {
  const sent = async (baseUrl) => (await dryRun(anthropic, 'claude-sonnet-4.6', {}, { baseUrl })).body.model;
  expect((await dryRun(anthropic, 'anthropic/claude-opus-4.6')).body.model).toBe('claude-opus-4-6');
  expect(await sent(undefined)).toBe('claude-sonnet-4-6');
  expect(await sent('https://proxy.example')).toBe('claude-sonnet-4.6');
});

test('sends an OAuth token as a bearer token', async () => {
  const { headers } = await dryRun(anthropic, 'claude-sonnet-5', {}, { env: { ANTHROPIC_TOKEN: 'sk-ant-oat01-x' } });
  expect(headers.authorization).toBe('Bearer sk-ant-oat01-x');
  expect(headers).not.toHaveProperty('x-api-key');
});
