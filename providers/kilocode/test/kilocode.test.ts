import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import kilocode from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(kilocode, 'z-ai/glm-5.2', {}, { env: { KILOCODE_API_KEY: 'test-key' } });
  expect(url).toBe('https://api.kilo.ai/api/gateway/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'z-ai/glm-5.2', messages: HI });
});
