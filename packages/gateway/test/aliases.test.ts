import { expect, test } from 'vitest';
import { as, setUp } from './setup.js';

const FAILING = {
  down: { status: 503 },
  gone: { status: 404 },
  busy: { status: 429, headers: { 'retry-after': '7' } },
};
const withModels = (models, client = {}, serve = {}) =>
  setUp('Hi', client, { models, ...serve }, { intercept: ({ body }) => FAILING[body?.model] });
const asked = ({ requests }) => requests.map(({ body }) => body.model);

test("serves and lists aliases, fills in patterns, and keeps the client's own", async () => {
  const models = {
    fast: 'chat:small',
    'claude-*': 'chat:big',
    'own/*': { targets: ['chat:down'], fallbacks: ['chat:*'] },
  };
  const { chat, send, upstream } = await withModels(models, { aliases: { mine: 'chat:mine' } });
  for (const model of ['fast', 'claude-opus', 'own/x', 'mine']) expect((await chat({ model })).status).toBe(200);
  expect(asked(upstream)).toEqual(['small', 'big', 'down', 'x', 'mine']);
  expect((await (await send('/models')).json()).data.map(({ id }) => id)).toEqual(['fast']);
  const unknown = await chat({ model: 'slow' });
  expect([unknown.status, (await unknown.json()).error.message]).toEqual([404, expect.stringContaining('/v1/models')]);
});

test('a request falls back only along its own list', async () => {
  const models = { plain: 'chat:down', safe: { targets: ['chat:down'], fallbacks: ['chat:spare'] } };
  const { chat, upstream } = await withModels(models, { fallbacks: [{ model: 'chat:elsewhere' }] });
  const statuses = [];
  for (const model of ['plain', 'chat:down', 'safe']) statuses.push((await chat({ model })).status);
  expect(statuses).toEqual([503, 503, 200]);
  expect(asked(upstream)).toEqual(['down', 'down', 'down', 'spare']);
});

test.each([
  [{ targets: ['chat:down'], fallbacks: ['chat:gone'] }, 503, null],
  [{ targets: ['chat:busy'], fallbacks: ['chat:down', 'chat:gone'] }, 429, '7'],
  [{ targets: ['chat:down', 'chat:gone'] }, 503, null],
])("when all of %j fail, the status is the first target's, in its cooldown too", async (smart, status, wait) => {
  const { chat } = await withModels({ smart });
  for (const stream of [false, true, false]) {
    const { status: given, headers } = await chat({ model: 'smart', stream });
    expect([given, headers.get('retry-after')]).toEqual([status, wait]);
  }
});

test("a dollar budget needs a fallback's price too, and is charged at the price of whoever answered", async () => {
  const entries = [];
  const pool = (spare) => ({ targets: ['chat:down'], fallbacks: [spare] });
  const { chat } = await withModels(
    { priced: pool('chat:cheap'), unpriced: pool('gemini:m') },
    {},
    {
      keys: { team: { token: 'team-token', usd_per_day: 100 } },
      prices: { 'chat:*': { input: 100, output: 100 }, 'chat:cheap': { input: 1, output: 2 } },
      log: (entry) => entries.push(entry),
    },
  );
  for (const model of ['unpriced', 'priced']) await chat({ model }, as('team-token'));
  expect(entries).toMatchObject([
    { status: 403, attempts: 0 },
    { answered_by: 'chat:cheap', cost_usd: 0.00002, attempts: 2, failures: [{ model: 'down', status: 503 }] },
  ]);
});
