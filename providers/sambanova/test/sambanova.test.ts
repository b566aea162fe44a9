import { expect, test } from 'vitest';
import { dryRun, REASONED } from '../../../test/support/profile.js';
import sambanova from '../src/index.js';

test('sends no earlier reasoning, even to a DeepSeek model', async () => {
  const { body } = await dryRun(sambanova, 'DeepSeek-V3.2', { messages: REASONED });
  expect(body.messages[1]).toEqual({ role: 'assistant', content: '4' });
});
