import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { loadGatewayConfig } from '@hermes/provider-gateway';
import { expect, test } from 'vitest';

const FILE = `models:
  fast: chat:org/m
  "claude-*": chat:m
keys:
  team-a:
    token_env: TEAM_A_TOKEN
    models: [fast]
    tokens_per_day: 5000000
store: redis://cache:6379
`;

const registry = createRegistry();
registry.register({ name: 'chat', baseUrl: 'https://chat.example/v1' });
const client = createClient({ registry });

function load(text: string | Buffer) {
  const file = join(String(process.env.HERMES_HOME), 'gateway.yaml');
  writeFileSync(file, text);
  return loadGatewayConfig(file, {
    client,
    env: { TEAM_A_TOKEN: 'team-secret\r\n', HERMES_GATEWAY_TOKEN: 'own-secret' },
  });
}

test.each([
  ['plainly', FILE],
  ['with a byte-order mark and CRLF', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['with other letter case', FILE.replace('keys', 'Keys').replace('tokens_per_day', 'tokensPerDay')],
  ['with grouped digits', FILE.replace('5000000', '5_000_000')],
  ['with commas in a number', FILE.replace('5000000', '5,000,000')],
  ['with one model and no list', FILE.replace('[fast]', 'fast')],
  ['with anchors', `x-usual: &usual { models: [fast] }\n${FILE.replace('models: [fast]', '<<: *usual')}`],
])('reads a file saved %s', async (_, text) => {
  expect(await load(text)).toEqual({
    models: { fast: 'chat:org/m', 'claude-*': 'chat:m' },
    keys: { 'team-a': { token: 'team-secret', models: ['fast'], tokens_per_day: 5_000_000 } },
    store: 'redis://cache:6379',
  });
});

test.each([
  ['tokens_per_day', 'token_per_day', /:8:5: keys\.team-a\.token_per_day is not a setting.*tokens_per_day/],
  ['5000000', '5M', /:8:5: .*must be a plain number/],
  ['5000000', '-1', /:8:5: .*must be a plain number/],
  ['5000000', '', /:8:5: .*is empty/],
  ['[fast]', '', /:7:5: .*is empty/],
  ['TEAM_A_TOKEN', 'TEAM_B_TOKEN', /:6:5: .*TEAM_B_TOKEN, which is not set/],
  ['TEAM_A_TOKEN', 'sk-secret', /:6:5: .*name of a variable/],
  ['TEAM_A_TOKEN', 'HERMES_GATEWAY_TOKEN', /:6:5: .*same token as the operator/],
  ['redis://cache', 'http://:secret@cache', /:9:1: store must give a URL/],
  ['"claude-*"', 'fast', /:3:3: .*set twice/],
  ['    models', '\tmodels', /:7:\d+: invalid YAML/],
  ['chat:org', 'chta:org', /:2:3: models\.fast cannot be used.*Did you mean "chat"/],
  ['chat:m', '{ targets: chat:m, fallbacks: [fast, "no:m"] }', /:3:\d+: .*fallbacks\[1\] cannot be used/],
  ['chat:m', '{ targets: [{ model: chat:m, timeout_ms: soon }] }', /:3:27: .*positive number/],
  ['chat:m', '{ targets: [{ model: chat:m, api_key: $KEY }] }', /:3:44: .*Use api_key_env/],
  ['store:', 'prices: { fast: { input: 1, output: 2 } }\nstore:', /:9:11: prices\.fast .*provider:model/],
  ['[fast]', '[fats]', /:7:14: .*Did you mean "fast"/],
  ['"claude-*"', '*-mini', /:3:\d+: .*quotes/],
  [FILE, '# Nothing yet\n', /is empty/],
])('names the line where %j became %j', async (right, wrong, message) => {
  const error = await load(FILE.replace(right, wrong)).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'config', message: expect.stringMatching(message) });
  expect(error.message).not.toContain('secret');
});
