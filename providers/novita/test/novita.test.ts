import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import novita from '../src/index.js';

test('sends a plain request to its own host, with the key from its variable', async () => {
  const { url, headers, body } = await dryRun(novita, 'zai-org/glm-5', {}, { env: { NOVITA_API_KEY: 'test-key' } });
  expect(url).toBe('https://api.novita.ai/openai/v1/chat/completions');
  expect(headers.authorization).toBe('Bearer test-key');
  expect(body).toEqual({ model: 'zai-org/glm-5', messages: HI });
});
