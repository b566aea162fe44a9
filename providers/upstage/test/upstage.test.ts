import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import upstage from '../src/index.js';

test.each([
  ['solar-pro3', 'unset', {}],
  ['solar-pro3', 'off', { reasoning_effort: 'low' }],
  ['solar-pro3', 'minimal', { reasoning_effort: 'low' }],
  ['solar-pro2', 'minimal', {}],
  ['solar-pro2', 'max', { reasoning_effort: 'high' }],
  ['syn-pro', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(upstage, model, setting)).toEqual(fields);
});
