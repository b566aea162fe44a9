import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import profile from '../src/index.js';

test('sends the output cap as max_completion_tokens', async () => {
  expect(
    (await dryRun(profile, 'claude-opus-4-8', { max_completion_tokens: 99 }, { env: { SNOWFLAKE_ACCOUNT: 'acme' } }))
      .body.max_completion_tokens,
  ).toBe(99);
});

test("goes to the account's host, and gives Claude its effort in an object", async () => {
  const { url, body } = await dryRun(
    profile,
    'claude-sonnet-4-6',
    { reasoning: { effort: 'low' } },
    { env: { SNOWFLAKE_ACCOUNT: 'org-acct' } },
  );
  expect(url).toBe('https://org-acct.snowflakecomputing.com/api/v2/cortex/v1/chat/completions');
  expect(body.reasoning).toEqual({ effort: 'low' });
});
