import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('turns thinking off with its own switch', async () => {
  expect(await reasoningFields(profile, 'zai-org/GLM-5.2', 'off')).toEqual({ enable_thinking: false });
});
