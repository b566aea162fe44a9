import { expect, test } from 'vitest';
import { dryRun, listed, reasoningFields } from '../../../test/support/profile.js';
import kimi, { kimiCodingCn } from '../src/index.js';

test.each([
  ['kimi-k2.6', 'high', { thinking: { type: 'enabled' } }],
  ['kimi-k2.6', 'off', { thinking: { type: 'disabled' } }],
  ['kimi-k2.7-code', 'off', {}],
  ['kimi-k3', 'off', { reasoning_effort: 'low' }],
  ['kimi-k3', 'minimal', { reasoning_effort: 'low' }],
  ['kimi-k3', 'medium', { reasoning_effort: 'high' }],
  ['k3', 'xhigh', { reasoning_effort: 'max' }],
  ['kimi-k4', 'high', { reasoning_effort: 'high' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(kimi, model, setting)).toEqual(fields);
});

test.each([
  ['sk-plain', undefined, 'https://api.moonshot.ai/v1/chat/completions'],
  ['sk-kimi-abc', undefined, 'https://api.kimi.com/coding/v1/chat/completions'],
  ['sk-kimi-abc', 'https://proxy.example/v1', 'https://proxy.example/v1/chat/completions'],
  ['sk-kimi-abc', 'https://api.kimi.com/coding', 'https://api.kimi.com/coding/v1/messages'],
])('the key %s with the base URL %s goes to %s', async (apiKey, baseUrl, url) => {
  expect((await dryRun(kimi, 'kimi-k3', {}, { apiKey, baseUrl })).url).toBe(url);
});

test('the China profile has its own host and sends no temperature either', async () => {
  const { url, body } = await dryRun(kimiCodingCn, 'kimi-k2-turbo-preview', { temperature: 0.3 });
  expect(url).toBe('https://api.moonshot.cn/v1/chat/completions');
  expect(body).not.toHaveProperty('temperature');
});

test('lists k3 only for a Kimi Code key', async () => {
  const reply = { data: [{ id: 'k3' }, { id: 'kimi-k3' }] };
  expect((await listed(kimi, reply)).ids).toEqual(['kimi-k3']);
  const coding = await listed(kimi, reply, { apiKey: 'sk-kimi-abc' });
  expect(coding.ids).toEqual(['k3', 'kimi-k3']);
  expect(coding.request.url).toBe('https://api.kimi.com/coding/v1/models');
});

test('an argument with no type keeps every value that the model must be able to write', async () => {
  const properties = {
    any: { description: 'd' },
    maybe: { anyOf: [{}, { type: 'null' }] },
    list: { type: 'array', items: {} },
    mixed: { enum: [1, 'a'] },
    least: { minimum: 1 },
    flag: { default: true },
  };
  const parameters = { type: 'object', properties, required: ['any', 'maybe'] };
  const { body } = await dryRun(kimi, 'kimi-k2.6', {
    tools: [{ type: 'function', function: { name: 'f', parameters } }],
  });
  const anyOf = ['string', 'number', 'boolean', 'object', 'array', 'null'].map((type) => ({ type }));
  expect(body.tools[0].function.parameters.properties).toMatchObject({
    any: { description: 'd', anyOf },
    maybe: { anyOf },
    list: { items: { anyOf } },
    mixed: {
      anyOf: [
        { type: 'integer', enum: [1] },
        { type: 'string', enum: ['a'] },
      ],
    },
    least: { type: 'number' },
    flag: { default: true, anyOf },
  });
});
