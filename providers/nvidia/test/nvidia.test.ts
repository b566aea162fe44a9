import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import nvidia from '../src/index.js';

test('caps the output only when the caller does not', async () => {
  expect((await dryRun(nvidia, 'z-ai/glm-5.2')).body.max_tokens).toBe(16384);
  expect((await dryRun(nvidia, 'z-ai/glm-5.2', { max_tokens: 50000 })).body.max_tokens).toBe(50000);
});
