import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import arcee from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(arcee, 'trinity-mini', {}, { env: { ARCEEAI_API_KEY: 'test-key' } });
  expect(url).toBe('https://api.arcee.ai/api/v1/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'trinity-mini', messages: HI });
});
