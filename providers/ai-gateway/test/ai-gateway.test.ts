import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import gateway from '../src/index.js';

test.each([
  ['zai/glm-5.2', 'unset', {}],
  ['zai/glm-5.2', 'off', { reasoning: { enabled: false } }],
  ['zai/glm-5.2', 'max', { reasoning: { enabled: true, effort: 'max' } }],
  ['acme/unknown', 'max', { reasoning: { enabled: true, effort: 'xhigh' } }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(gateway, model, setting)).toEqual(fields);
});

test('passes routing options on', async () => {
  const providerOptions = { gateway: { order: ['baseten'] } };
  expect((await dryRun(gateway, 'zai/glm-5.2', {}, { providerOptions })).body.providerOptions).toEqual(providerOptions);
});
