import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import fireworks from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(
    fireworks,
    'accounts/fireworks/models/glm-5p2',
    {},
    { env: { FIREWORKS_API_KEY: 'test-key' } },
  );
  expect(url).toBe('https://api.fireworks.ai/inference/v1/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'accounts/fireworks/models/glm-5p2', messages: HI });
});
