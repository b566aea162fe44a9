import { expect, test } from 'vitest';
import { dryRun, HI } from '../../../test/support/profile.js';
import qwen from '../src/index.js';

test('sends content as parts, and marks the first system message wherever it stands', async () => {
  const messages = [...HI, { role: 'system', content: 'A' }, { role: 'system', content: 'B' }];
  const { body } = await dryRun(qwen, 'qwen3-coder-plus', { messages });
  expect(body.messages.map(({ content }) => content)).toEqual([
    [{ type: 'text', text: 'Hi' }],
    [{ type: 'text', text: 'A', cache_control: { type: 'ephemeral' } }],
    [{ type: 'text', text: 'B' }],
  ]);
});

test('identifies itself as this library', async () => {
  expect((await dryRun(qwen, 'qwen3-coder-plus')).headers['user-agent']).toMatch(/^hermes-cli\//);
});
