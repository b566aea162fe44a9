import { createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { usableModels } from '@hermes/provider-gateway';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUp } from './setup.js';

test('lists the models of providers that are set up, and contacts no other', async () => {
  const statuses = { refused: 401, down: 503 };
  const intercept = ({ path }) => statuses[path.split('/')[1]] && { status: statuses[path.split('/')[1]] };
  const server = await startServer('Hi', { models: ['a', 'b:7b'], intercept });
  onTestFinished(server.close);
  const registry = createRegistry();
  const variables = { keyed: ['KEY'], keyless: ['UNSET'], saved: ['UNSET'], open: [], refused: ['KEY'], down: ['KEY'] };
  for (const [name, envVars] of Object.entries(variables))
    registry.register({ name, envVars, baseUrl: `${server.origin}/${name}`, fallbackModels: ['known'] });
  const peek = async ({ name }) => (name === 'saved' ? 'saved-key' : undefined);
  const options = { registry, env: { KEY: 'a-key' }, credentials: { peek, getKey: peek }, model: 'keyed:b:7b' };

  expect(await usableModels(createClient(options), options)).toEqual([
    ...['keyed:b:7b', 'down:known', 'keyed:a'],
    ...['open:a', 'open:b:7b', 'saved:a', 'saved:b:7b'],
  ]);
  expect(server.requests.map(({ path }) => path)).not.toContain('/keyless/models');
});

test('a client for one provider lists the bare ids that it takes', async () => {
  const { upstream } = await setUp();
  expect(await usableModels(createClient({ provider: 'any', baseUrl: upstream.url }))).toEqual(['test-model']);
});

test('serves the list and its entries from one look-up', async () => {
  const models = vi.fn(async () => ['chat:org/m']);
  const { send } = await setUp('Hi', {}, { models });
  const entry = { id: 'chat:org/m', object: 'model', created: 0, owned_by: 'chat' };
  expect(await (await send('/models')).json()).toEqual({ object: 'list', data: [entry] });
  for (const id of ['chat:org/m', 'chat%3Aorg%2Fm']) expect(await (await send(`/models/${id}`)).json()).toEqual(entry);
  expect((await send('/models/other')).status).toBe(404);
  expect(models).toHaveBeenCalledOnce();
});
