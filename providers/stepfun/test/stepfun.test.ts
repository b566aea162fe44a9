import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import stepfun from '../src/index.js';

test.each([
  ['step-3.5-flash', 'unset', {}],
  ['step-3.5-flash', 'off', { reasoning_effort: 'low' }],
  ['step-3.5-flash-2603', 'medium', { reasoning_effort: 'high' }],
  ['step-3.7-flash', 'medium', { reasoning_effort: 'medium' }],
  ['step-2-16k', 'high', {}],
  ['step-3.5-flash', 'max', { reasoning_effort: 'high' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(stepfun, model, setting)).toEqual(fields);
});
