import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import minimax, { minimaxCn, minimaxOauth } from '../src/index.js';

test.each([minimax, minimaxCn, minimaxOauth])('$name speaks Messages with a bearer token', async (profile) => {
  const { url, headers, body } = await dryRun(profile, 'MiniMax-M3', {}, { apiKey: 'test-key' });
  expect(url).toBe(`${profile.baseUrl}/v1/messages`);
  expect(headers.authorization).toBe('Bearer test-key');
  expect(headers).not.toHaveProperty('x-api-key');
  expect(body).not.toHaveProperty('reasoning_split');
});

test.each([
  ['https://proxy.example/v1', '/v1/chat/completions'],
  ['https://proxy.example/anthropic/v1', '/anthropic/v1/messages'],
])('the base URL %s leads to %s', async (baseUrl, path) => {
  expect(new URL((await dryRun(minimax, 'MiniMax-M3', {}, { baseUrl })).url).pathname).toBe(path);
});

test.each([
  ['MiniMax-M3', 'off', { reasoning_split: true, thinking: { type: 'disabled' } }],
  ['minimax/minimax-m3', 'on', { reasoning_split: true, thinking: { type: 'adaptive' } }],
  ['MiniMax-M2.7', 'on', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(minimax, model, setting, { baseUrl: 'https://api.minimax.io/v1' })).toEqual(fields);
});
