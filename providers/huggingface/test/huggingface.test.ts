import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import huggingface from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(huggingface, 'Qwen/Qwen3.5-9B', {}, { env: { HF_TOKEN: 'test-key' } });
  expect(url).toBe('https://router.huggingface.co/v1/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'Qwen/Qwen3.5-9B', messages: HI });
});

test('takes its base URL from HF_BASE_URL', async () => {
  const { url } = await dryRun(huggingface, 'm', {}, { env: { HF_BASE_URL: 'https://proxy.example/v1' } });
  expect(url).toBe('https://proxy.example/v1/chat/completions');
});
