import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import gmi from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(gmi, 'zai-org/GLM-5.1-FP8', {}, { env: { GMI_API_KEY: 'test-key' } });
  expect(url).toBe('https://api.gmi-serving.com/v1/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'zai-org/GLM-5.1-FP8', messages: HI });
});
