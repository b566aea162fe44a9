import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('sends the output cap as max_tokens', async () => {
  expect(
    (await dryRun(profile, 'gpt-5', { max_completion_tokens: 99 }, { env: { SNOWFLAKE_ACCOUNT: 'acme' } })).body
      .max_tokens,
  ).toBe(99);
});
