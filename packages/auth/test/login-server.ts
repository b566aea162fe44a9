import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileStore } from '@hermes/provider-auth';
import { defineProvider } from '@hermes/provider-core';
import { onTestFinished } from 'vitest';

export const request = { fetch, env: {} };

export const newStore = (env = {}) =>
  fileStore({
    env: { ...env, HERMES_HOME: join(mkdtempSync(join(String(process.env.HERMES_HOME), 'case-')), 'home') },
  });

/** An authorization server whose refresh tokens work once. `script` holds replies that come before its own. */
export async function loginServer(oauth = {}) {
  const state = {
    script: [] as [number, unknown][],
    seen: [] as Record<string, Record<string, unknown>>[],
    issued: 0,
    expiresIn: 3600,
    device: {},
  };
  const server = createServer(async (incoming, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(incoming)));
    state.seen.push({ form, headers: incoming.headers });
    const reply = (status: number, body: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json', location: '/moved' }).end(JSON.stringify(body));
    if (incoming.url === '/device') {
      const code = { device_code: 'device-secret', user_code: 'WXYZ', verification_uri: 'https://acme.example/go' };
      return reply(200, { ...code, expires_in: 600, interval: 0.001, ...state.device });
    }
    const scripted = state.script.shift();
    if (scripted) return reply(...scripted);
    const given = form.refresh_token ?? incoming.headers['x-refresh'];
    if (form.grant_type === 'refresh_token' && given !== `refresh-${state.issued}`) {
      return reply(400, { error: 'refresh_token_reused', error_description: `${given} was spent` });
    }
    const n = ++state.issued;
    reply(200, {
      access_token: `access-${n}`,
      refresh_token: `refresh-${n}`,
      token_type: 'Bearer',
      expires_in: state.expiresIn,
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const profile = defineProvider({
    name: 'acme',
    baseUrl: 'https://api.acme.example/v1',
    oauth: { deviceAuthorizationUrl: `${origin}/device`, tokenUrl: `${origin}/token`, clientId: 'app', ...oauth },
  });
  return Object.assign(state, { profile });
}

/** A store that holds `access-1`, which lasts this many seconds, or has `secondsLeft` of them left. */
export async function loggedIn(expiresIn: number, oauth = {}, secondsLeft = expiresIn) {
  const server = Object.assign(await loginServer(oauth), { expiresIn });
  const store = newStore();
  await store.login(server.profile, { onCode() {} });
  const earlier = (_, name, time) => `${name}${time - (expiresIn - secondsLeft) * 1000}`;
  writeFileSync(store.path, readFileSync(store.path, 'utf8').replace(/(At": )(\d+)/g, earlier));
  Object.assign(server, { expiresIn: 3600, seen: [] });
  return { server, store, profile: server.profile };
}
