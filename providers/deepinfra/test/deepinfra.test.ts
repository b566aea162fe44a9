import { expect, test } from 'vitest';
import { listed } from '../../../test/support/profile.js';
import deepinfra from '../src/index.js';

test('lists only chat models', async () => {
  const data = [
    { id: 'a', metadata: { tags: ['chat'] } },
    { id: 'b', metadata: { tags: ['embed'] } },
    { id: 'c', metadata: null },
  ];
  expect((await listed(deepinfra, { data })).ids).toEqual(['a']);
});

test('keeps a list that has no tags at all', async () => {
  expect((await listed(deepinfra, { data: [{ id: 'a' }] })).ids).toEqual(['a']);
});
