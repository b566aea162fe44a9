import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test.each([
  ['off', { thinking: { type: 'disabled' } }],
  ['high', { thinking: { type: 'enabled' }, reasoning_effort: 'high' }],
])('reasoning %s is sent as %j', async (setting, fields) => {
  expect(await reasoningFields(profile, 'seed-2-0-pro-260328', setting)).toEqual(fields);
});
