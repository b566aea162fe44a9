import { createClient } from '@hermes/provider-client';
import { defineProvider, extendProvider } from '@hermes/provider-core';
import { getProviderProfile } from '@hermes/providers-all';
import { expect, test } from 'vitest';
import { text, tool, user } from '../../../test/support/messages.js';
import { listed } from '../../../test/support/profile.js';

const acme = defineProvider({ name: 'acme', envVars: ['ACME_API_KEY'], baseUrl: 'https://api.acme.example/v1' });
const messages = [user('Hi')];
const build = (provider, model, request = {}, options = {}) =>
  createClient({ provider, env: {}, ...options }).buildRequest({ model, messages, ...request });
const notes = ({ adjustments }) => adjustments.map(({ action, path }) => `${action} ${path}`);

const off = { reasoning: { enabled: false } };
const schema = { type: 'object', properties: { reasoning: { type: 'string' } } };
const structured = {
  reasoning_effort: 'low',
  response_format: { type: 'json_schema', json_schema: { name: 'r', schema } },
};

test.each([
  ['gmi', 'gpt-4o', { max_tokens: 9 }, 'moved max_tokens'],
  ['gmi', 'm', { max_completion_tokens: 9 }, 'moved max_completion_tokens'],
  ['gmi', 'm', { max_tokens: 8, max_completion_tokens: 9 }, 'dropped max_tokens'],
  ['gmi', 'm', { stream: true }, 'changed stream'],
  ['gmi', 'm', { stream_options: { include_usage: false } }, 'dropped stream_options'],
  ['gmi', 'm', structured, 'dropped reasoning'],
  ['openai', 'gpt-4o', structured, 'dropped reasoning'],
  ['gmi', 'm', { session_id: 'u1', user: 'u1' }, 'dropped session_id'],
  ['nous', 'm', { reasoning: { effort: 'low' }, reasoning_effort: 'high' }, 'dropped reasoning_effort'],
  ['zai', 'glm-5', { reasoning: { max_tokens: 500 } }, 'dropped reasoning.max_tokens'],
  ['deepseek', 'deepseek-v4-pro', { reasoning_effort: 'minimal' }, 'dropped reasoning.effort'],
  ['zai', 'glm-5.3', off, 'changed reasoning.effort'],
  ['upstage', 'solar-pro3', off, 'changed reasoning.effort'],
  ['xai', 'grok-4.5', off, 'changed reasoning.effort'],
  ['copilot', 'o3', off, 'changed reasoning.effort'],
])('%s, %s: %j is listed as %s', async (provider, model, request, note) => {
  expect(notes(await build(provider, model, request))).toContain(note);
});

test('a hook that changes nothing is not listed, and one that explains itself is listed once', async () => {
  expect(notes(await build('mistral', 'm'))).toEqual([]);
  expect(notes(await build('qwen', 'm', { messages: [user([text('Hi')])] })).join()).not.toContain('messages');
  expect(notes(await build('codex', 'gpt-5.5'))).toEqual(['added instructions']);
});

test("a hook that edits in place leaves the caller's request alone, and is listed", async () => {
  const provider = extendProvider(acme, {
    prepareMessages(given) {
      given[0].content[0].text = 'edited';
      return given;
    },
    prepareTools(given) {
      given[0].function.parameters.properties.added = {};
      return given;
    },
  });
  const request = () => ({ messages: [user([text('Hi')])], tools: [tool('ls')] });
  const given = request();
  const built = await build(provider, 'm', given);
  expect(given).toEqual(request());
  expect(built.body.messages).toEqual([user([text('edited')])]);
  expect(notes(built)).toEqual(['changed messages', 'changed tools']);
});

test('supportsReasoning does not silence a vendor that has no use for it', async () => {
  const { body } = await build('zai', 'glm-5', off, { providerOptions: { supportsReasoning: false } });
  expect(body.thinking).toEqual({ type: 'disabled' });
});

test.each([
  ['gpt-5-chat-latest', undefined],
  ['gpt-5.2-chat-latest', 'medium'],
  ['gpt-5-pro', 'high'],
  ['gpt-5.4-pro', 'medium'],
])('%s turns a low effort into %s', async (model, effort) => {
  expect((await build('openai', model, { reasoning_effort: 'low' })).body.reasoning?.effort).toBe(effort);
});

test("an endpoint at a vendor's host keeps the rules that its user gave it", async () => {
  const patch = { name: 'lab', baseUrl: 'https://api.cerebras.ai/v1', fixedTemperature: 0.2 };
  const { body } = await build(extendProvider(await getProviderProfile('custom'), patch), 'm', { max_tokens: 9 });
  expect(body).toMatchObject({ temperature: 0.2, max_completion_tokens: 9 });
});

test.each(['https://api.acme.example:8443/v1', 'http://api.acme.example/v1'])(
  'a new name at %s inherits no key',
  (baseUrl) => {
    expect(extendProvider(acme, { name: 'other', baseUrl }).envVars).toEqual([]);
  },
);

test('a modelsUrl that is patched beside baseUrl is used, until the client replaces that URL', async () => {
  const provider = extendProvider(acme, {
    baseUrl: 'https://proxy.example/v1',
    modelsUrl: 'https://proxy.example/all',
  });
  const asked = async (options) => (await listed(provider, { data: [] }, options)).request.url;
  expect(await asked({})).toBe('https://proxy.example/all');
  expect(await asked({ baseUrl: 'https://else.example' })).toBe('https://else.example/models');
});

test('errors name a placeholder key, a failing hook and a reasoning switch that is not a flag', async () => {
  const chat = createClient({ provider: acme, env: { ACME_API_KEY: 'changeme' } }).chat({ model: 'm', messages });
  await expect(chat).rejects.toThrow('ACME_API_KEY holds a placeholder');
  const failing = extendProvider(acme, { getMaxTokens: () => JSON.parse('') });
  await expect(build(failing, 'm')).rejects.toThrow('The getMaxTokens hook of acme failed');
  await expect(build(acme, 'm', { reasoning: { enabled: 'false' } })).rejects.toThrow('reasoning.enabled');
});
