import { expect, test } from 'vitest';
import { dryRun } from '../../../test/support/profile.js';
import * as rows from '../src/index.js';
import { crusoe, jan, wandb } from '../src/index.js';

test('a row works as a provider when it is imported', async () => {
  const { url, headers, body } = await dryRun(
    crusoe,
    'm',
    { reasoning: { effort: 'low' } },
    { env: { CRUSOE_API_KEY: 'test-key' } },
  );
  expect([url, headers.authorization, body.reasoning_effort]).toEqual([
    'https://api.inference.crusoecloud.com/v1/chat/completions',
    'Bearer test-key',
    'low',
  ]);
});

test('a local row takes its URL from a variable, without /v1', async () => {
  expect((await dryRun(jan, 'm', {}, { env: { JAN_BASE_URL: 'http://desk:1337' } })).url).toBe(
    'http://desk:1337/v1/chat/completions',
  );
});

test("a variable that points at the vendor's other service is not taken for the base URL", async () => {
  expect((await dryRun(wandb, 'm', {}, { env: { WANDB_BASE_URL: 'https://wandb.corp.example' } })).url).toContain(
    'api.inference.wandb.ai',
  );
});

test('no row can be chosen by auto', () => {
  expect(Object.values(rows).filter((row) => row.autoSelect !== false)).toEqual([]);
});
