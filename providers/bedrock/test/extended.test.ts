import { extendProvider } from '@hermes/provider-core';
import { checkProvider } from '@hermes/provider-testkit';
import { expect, test } from 'vitest';
import bedrock from '../src/index.js';

test('a profile that extends Bedrock passes the check with no options of its own', async () => {
  const profile = extendProvider(bedrock, { defaultHeaders: { 'x-team': 'research' }, fallbackModels: [] });
  expect((await checkProvider(profile)).failures).toEqual([]);
});
