import { pathSegment } from '@hermes/provider-core/operations';
import { expect, test } from 'vitest';
import { checkProvider } from '../src/index.js';

const failuresOf = async (run) => {
  const operations = { chat: false, image: () => ({ run }) };
  const profile = { name: 'acme', envVars: ['ACME_API_KEY'], baseUrl: 'https://api.acme.example', operations };
  return (await checkProvider({ ...profile, autoSelect: false })).failures;
};

test("a codec passes if it sends its input, though it cannot read the scripted server's reply", async () => {
  const run = async ({ prompt }, { send }) =>
    pathSegment((await send({ path: '/jobs', json: { prompt } })).json().id ?? '', 'id');
  expect(await failuresOf(run)).toEqual([]);
});

test('a codec fails if it sends nothing', async () => {
  expect(await failuresOf(async () => pathSegment('', 'model'))).toEqual([expect.stringContaining('model')]);
});
