import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { createClient } from '@hermes/provider-client';
import vertex from '@hermes/provider-vertex';
import { expect, onTestFinished, test, vi } from 'vitest';

const request = { model: 'google/gemini-2.5-flash', messages: [{ role: 'user', content: 'Hi' }] };
const private_key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
});
const serviceAccount = { type: 'service_account', project_id: 'from-file', client_email: 'a@b.example', private_key };
const person = {
  type: 'authorized_user',
  client_id: 'id',
  client_secret: 'secret',
  refresh_token: 'refresh-secret',
  quota_project_id: 'billed',
};

function written(name, text) {
  const path = join(String(process.env.HERMES_HOME), name);
  writeFileSync(path, text);
  return path;
}

/** A client whose transport plays Google. `replies` come before the usual answer to a chat. */
function google(env, replies = [], tokenReply?) {
  const calls = [];
  let issued = 0;
  const fetch = async (url, init) => {
    if (url === 'https://oauth2.googleapis.com/token')
      return (
        (typeof tokenReply === 'function' ? tokenReply() : tokenReply) ??
        Response.json({ access_token: `token-${++issued}`, expires_in: 3600 })
      );
    calls.push({ url, ...Object.fromEntries(new Headers(init.headers)) });
    return replies.shift() ?? Response.json({ choices: [{ message: { content: 'Hello' }, finish_reason: 'stop' }] });
  };
  return { calls, client: createClient({ provider: vertex, env, fetch, maxRetries: 0 }) };
}

test('a service account gives the project and a token, which is kept until it is refused', async () => {
  const env = {
    VERTEX_CREDENTIALS_PATH: written('key.json', `\ufeff${JSON.stringify(serviceAccount)}\r\n`),
    VERTEX_REGION: 'europe-west4',
  };
  const { client, calls } = google(env, [undefined, new Response('{}', { status: 401 })]);
  await client.chat(request);
  await client.chat(request);
  expect(calls.map((call) => call.authorization)).toEqual(['Bearer token-1', 'Bearer token-1', 'Bearer token-2']);
  expect(calls[0].url).toBe(
    'https://europe-west4-aiplatform.googleapis.com/v1beta1/projects/from-file/locations/europe-west4/endpoints/openapi/chat/completions',
  );
});

test("gcloud's own login is found, and names the project to bill", async () => {
  written('application_default_credentials.json', JSON.stringify(person));
  vi.stubEnv('CLOUDSDK_CONFIG', process.env.HERMES_HOME);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { client, calls } = google({ VERTEX_PROJECT_ID: 'mine' });
  await client.chat(request);
  expect(calls).toMatchObject([{ authorization: 'Bearer token-1', 'x-goog-user-project': 'billed' }]);
  expect(calls[0].url).toContain('https://aiplatform.googleapis.com/v1beta1/projects/mine/locations/global/');
});

test.each([serviceAccount, person])('a short-lived token is reused, also while Google is down: $type', async (key) => {
  let asked = 0;
  const reply = () =>
    ++asked === 1 ? Response.json({ access_token: 'short', expires_in: 120 }) : Response.json({}, { status: 400 });
  const env = { VERTEX_CREDENTIALS_PATH: written('short.json', JSON.stringify(key)) };
  const { client, calls } = google(env, [], reply);
  for (const _ of [1, 2, 3]) await client.chat(request);
  expect(asked).toBe(1);
  vi.setSystemTime(Date.now() + 61_000);
  onTestFinished(() => void vi.useRealTimers());
  await client.chat(request);
  expect([asked, calls.at(-1).authorization]).toEqual([2, 'Bearer short']);
});

test('a refused login is an auth error that holds no secret', async () => {
  const env = { GOOGLE_APPLICATION_CREDENTIALS: written('person.json', JSON.stringify(person)) };
  const { client } = google(env, [], Response.json({ error: 'invalid_grant' }, { status: 400 }));
  const error = await client.chat(request).catch((error) => error);
  expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining('invalid_grant') });
  expect(inspect(error, { depth: null })).not.toContain('refresh-secret');
});

test.each([
  [{ VERTEX_PROJECT_ID: 'mine' }, /gcloud auth application-default login/],
  [{ VERTEX_CREDENTIALS_PATH: 'no-such.json' }, /no-such.json does not exist/],
  [{ VERTEX_CREDENTIALS_PATH: JSON.stringify(person) }, /not its content/],
  [{ VERTEX_CREDENTIALS_PATH: written('cut.json', '{"private_key": abc') }, /is not JSON/],
  [{ VERTEX_PROJECT_ID: 'mine', VERTEX_REGION: 'example.com/' }, /not a Vertex region/],
])('a wrong setting is named: %#', async (env, message) => {
  await expect(google(env).client.chat(request)).rejects.toMatchObject({
    kind: 'config',
    message: expect.stringMatching(message),
  });
});

test('a dry run needs neither project nor credentials', async () => {
  expect((await google({}).client.buildRequest(request)).url).toContain('/projects/PROJECT_ID/');
});

test("listing reads every page of Google's catalogue", async () => {
  const page = (ids, nextPageToken?) =>
    Response.json({ publisherModels: ids.map((id) => ({ name: `publishers/google/models/${id}` })), nextPageToken });
  const env = { VERTEX_CREDENTIALS_PATH: written('list.json', JSON.stringify(serviceAccount)) };
  const { client, calls } = google(env, [
    page(['imagen-4', 'gemini-2.5-pro'], 'p2'),
    page(['gemini-embedding-001', 'gemini-3-flash']),
  ]);
  expect((await client.listModels()).models.map(({ id }) => id)).toEqual([
    'google/gemini-2.5-pro',
    'google/gemini-3-flash',
  ]);
  expect(calls[1].url).toBe(
    'https://aiplatform.googleapis.com/v1beta1/publishers/google/models?pageSize=100&pageToken=p2',
  );
});
