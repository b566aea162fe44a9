import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('sends a reasoning effort', async () => {
  expect(await reasoningFields(profile, 'some-model', 'high')).toEqual({ reasoning_effort: 'high' });
});
