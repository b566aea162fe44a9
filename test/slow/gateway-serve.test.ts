import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serverFor, user } from '../../packages/cli/test/cli.js';
import { serveAs, until } from './support/gateway.js';

const operatorOf = ({ url }) =>
  user({
    'home/config.yaml': `providers: { up: { base_url: "${url}" } }`,
    'home/.env': 'A_TOKEN=a-secret',
    'gateway.yaml': 'keys:\n  a: { token_env: A_TOKEN }',
  });

test('SIGHUP reads the file and .env again, keeps open streams, and ignores a faulty file', async (t) => {
  const operator = operatorOf(await serverFor(t, { text: 'one two three', intervalMs: 100 }));
  const gateway = await serveAs(operator);
  async function reload(text, message) {
    writeFileSync(join(operator.dir, 'gateway.yaml'), text);
    gateway.child.kill('SIGHUP');
    await until(() => expect(gateway.stderr).toMatch(message));
  }
  const open = gateway.chat('a-secret', { stream: true });
  await reload('keys:\n  a: { token: A_TOKEN', /Not reloaded.*gateway\.yaml:2:/);
  expect(await gateway.chat('a-secret')).toBe(200);

  writeFileSync(join(operator.dir, 'home/.env'), 'B_TOKEN=b-secret');
  await reload('keys:\n  b: { token_env: B_TOKEN }', /Reloaded/);
  expect([await open, await gateway.chat('a-secret'), await gateway.chat('b-secret')]).toEqual([200, 401, 200]);

  gateway.child.kill('SIGTERM');
  expect(await once(gateway.child, 'close')).toEqual([0, null]);
  expect(gateway.lines.map(({ key, status }) => `${key} ${status}`).sort()).toEqual([
    'a 200',
    'a 200',
    'b 200',
    'undefined 401',
  ]);
  expect(JSON.stringify([gateway.lines, gateway.stderr])).not.toContain('secret');
});

test('the gateway outlives the reader of its log', async (t) => {
  const gateway = await serveAs(operatorOf(await serverFor(t, 'Hi')));
  gateway.child.stdout.destroy();
  await gateway.chat('a-secret');
  await until(() => expect(gateway.stderr).toContain('Log lines are being lost'));
  expect(await gateway.chat('a-secret')).toBe(200);
});

test.for(['x', '世'])('twelve bodies of 30 MiB of %s at once fit a 512 MB heap', async (character, t) => {
  const operator = operatorOf(await serverFor(t, { text: 'Hi', delayMs: 200 }));
  const gateway = await serveAs(operator, { NODE_OPTIONS: `${process.env.NODE_OPTIONS} --max-old-space-size=512` });
  // One wide character makes JavaScript keep the whole text at two bytes a character.
  const messages = [{ role: 'user', content: character + 'x'.repeat(30 * 2 ** 20) }];
  const statuses = await Promise.all(Array.from({ length: 12 }, () => gateway.chat('a-secret', { messages })));
  expect(statuses.filter((status) => status !== 503)).toEqual(expect.arrayContaining([200]));
  expect(statuses.filter((status) => status !== 503 && status !== 200)).toEqual([]);
  expect(await gateway.chat('a-secret')).toBe(200);
});
