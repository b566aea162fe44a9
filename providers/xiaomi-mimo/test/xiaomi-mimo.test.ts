import { expect, test } from 'vitest';
import { dryRun, reasoningFields, TOOL_LOOP } from '../../../test/support/profile.js';
import xiaomi from '../src/index.js';

test.each([
  ['mimo-v2.5', 'unset', {}],
  ['mimo-v2.5', 'off', { thinking: { type: 'disabled' } }],
  ['mimo-v2.5', 'high', { thinking: { type: 'enabled' } }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(xiaomi, model, setting)).toEqual(fields);
});

test('sends tool content as a string, and its image in a user message', async () => {
  const image = { type: 'image_url', image_url: { url: 'https://example.com/shot.png' } };
  const messages = TOOL_LOOP.with(2, { ...TOOL_LOOP[2], content: [{ type: 'text', text: 'shot' }, image] });
  const { body } = await dryRun(xiaomi, 'mimo-v2.5', { messages });
  expect(body.messages[2].content).toMatch('shot');
  expect(body.messages[3]).toMatchObject({ role: 'user', content: expect.arrayContaining([image]) });
});
