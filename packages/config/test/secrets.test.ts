import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { createClient } from '@hermes/provider-client';
import { describe, expect, it } from 'vitest';
import { load, messages, server } from './home.js';

const dotenv = 'IN_PATH=hidden-1\nIN_BODY=hidden-2\nIN_QUERY=hidden-3\nUNUSED=hidden-4';
const settings = (origin: string) =>
  `base_url: "${origin}/\${IN_PATH}/v1?key=hidden-5&v=\${IN_QUERY}", api_key: hidden-6,
   extra_headers: { Cf-Access-Jwt-Assertion: hidden-7, X-Team: "Token hidden-8" },
   extra_body: { user: "id \${IN_BODY}", vault: { api_key: hidden-9 } }`;

describe.each([
  ['the default model', (own) => `model: { provider: acme, default: m, ${own} }`, () => undefined],
  ['an endpoint', (own) => `providers: { w: { ${own} } }`, () => 'w:m'],
  [
    'an endpoint on a URL',
    (own) => `model: w:m\nproviders: { w: { ${own} } }\nmodel_aliases: { a: { model: m, ${own.split(',')[0]} } }`,
    () => 'a',
  ],
  ['an alias', (own) => `model_aliases: { a: { model: m, ${own} } }`, () => 'a'],
  [
    'a fallback',
    (own) => `fallback_providers: [{ provider: custom, model: m, ${own} }]`,
    (config) => config.fallbacks[0].model,
  ],
])('the secrets of %s', (_, file, modelOf) => {
  it('are sent, and show in no log, dry run or error', async () => {
    const all = 'hidden-1 hidden-2 hidden-3 hidden-5 hidden-6 hidden-7 hidden-8 hidden-9';
    const echo = await server([], { intercept: () => ({ status: 400, body: { error: { message: `Bad: ${all}` } } }) });
    const config = await load(file(settings(echo.origin)), { dotenv });
    const client = createClient(config);
    const request = { model: modelOf(config), messages };
    const error = await client.chat(request).catch((error) => error);
    const shown = [config, await client.buildRequest(request), error];
    expect(error.message).toContain('Bad: ***');
    expect(inspect(shown, { depth: null }) + JSON.stringify(shown)).not.toContain('hidden-');
    for (const secret of all.split(' ')) expect(JSON.stringify(echo.requests)).toContain(secret);
  });
});

it("masks a YAML plugin's headers, and the variables in its URL", async () => {
  const plugins = join(process.env.HERMES_HOME, 'providers');
  mkdirSync(plugins);
  writeFileSync(
    join(plugins, 'mine.yaml'),
    'baseUrl: https://mine.example/${TENANT}/v1\ndefaultHeaders: { X-Team: blue }',
  );
  const client = createClient({ env: { TENANT: 'hidden-1' } });
  expect(await client.buildRequest({ model: 'mine:m', messages })).toMatchObject({
    url: 'https://mine.example/***/v1/chat/completions',
    headers: { 'x-team': '***' },
  });
});

it('masks a URL that comes whole from a variable, with its query', async () => {
  const config = await load('providers: { w: { url: "${URL}" } }', { env: { URL: 'http://w/hidden-1/?v=hidden-2' } });
  expect((await createClient(config).buildRequest({ model: 'w:m', messages })).url).toBe('***/chat/completions?v=***');
});

it('masks a variable in the sections that belong to no one provider, and one that a URL has escaped', async () => {
  const config = await load(
    `provider_routing: { only: ["\${HOST}"] }
vertex: { project_id: "\${PROJECT}" }
providers: { w: { base_url: "https://w.example/v1?v=\${SPACED}" } }`,
    { dotenv: 'HOST=hidden-1\nPROJECT=hidden-2\nSPACED=hidden-3 a/b' },
  );
  const client = createClient(config);
  const routed = await client.buildRequest({ model: 'openrouter:m', messages, user: 'hidden-2' });
  expect(routed.body).toMatchObject({ provider: { only: ['***'] }, user: '***' });
  expect((await client.buildRequest({ model: 'w:m', messages })).url).not.toContain('hidden-');
});
