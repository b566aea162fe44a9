import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test } from 'vitest';
import { build, CLAUDE, client, delta, STREAM_HEADERS, stop, user } from './harness.js';

const request = { model: CLAUDE, messages: [user('Hi')] };

function written(name, text) {
  const path = join(String(process.env.HERMES_HOME), name);
  writeFileSync(path, text);
  return path;
}

const AWS_CONFIG_FILE = written(
  'config',
  `[profile work]
region = ap-south-1
aws_access_key_id = AKIDWORK
aws_secret_access_key = work-secret

[profile pod]
region = eu-north-1
role_arn = arn:aws:iam::000000000000:role/chat
web_identity_token_file = ${written('identity', 'web-token')}
`,
);

async function streamFrom(options) {
  const server = await startServer({ headers: STREAM_HEADERS, chunks: [delta(0, { text: 'Hello' }), stop()] });
  onTestFinished(server.close);
  const { text } = await client({ apiKey: undefined, baseUrl: server.origin, ...options })
    .stream(request)
    .result();
  expect(text).toBe('Hello');
  return server.requests[0];
}

test('a bearer token is sent as it is, and beats AWS keys', async () => {
  const env = { AWS_BEARER_TOKEN_BEDROCK: 'bearer-token', AWS_ACCESS_KEY_ID: 'AKID', AWS_SECRET_ACCESS_KEY: 'secret' };
  const { path, headers } = await streamFrom({ env });
  expect(path).toBe('/model/us.anthropic.claude-sonnet-4-5-20250929-v1%3A0/converse-stream');
  expect(headers.authorization).toBe('Bearer bearer-token');
});

test('an AWS profile gives the keys and the region', async () => {
  const { headers } = await streamFrom({ env: { AWS_CONFIG_FILE, AWS_PROFILE: 'work' } });
  expect(headers.authorization).toMatch(/Credential=AKIDWORK\/\d+\/ap-south-1\/bedrock\//);
});

test.each([3600, 120])("a role that lasts %i s is assumed once, through the client's transport", async (seconds) => {
  const seen = [];
  const fetch = async (url, init) => {
    seen.push([new URL(url).host, new Headers(init.headers).get('x-amz-security-token')]);
    if (!url.includes('sts.')) return Response.json({ output: { message: { content: [{ text: 'Hi' }] } } });
    const keys = '<AccessKeyId>ASIA</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>role</SessionToken>';
    const result = `<Credentials>${keys}<Expiration>${new Date(Date.now() + seconds * 1000).toISOString()}</Expiration></Credentials>`;
    const name = 'AssumeRoleWithWebIdentity';
    return new Response(`<${name}Response><${name}Result>${result}</${name}Result></${name}Response>`);
  };
  const pod = client({ apiKey: undefined, env: { AWS_CONFIG_FILE }, providerOptions: { profile: 'pod' }, fetch });
  await pod.chat(request);
  await pod.chat(request);
  const chat = ['bedrock-runtime.eu-north-1.amazonaws.com', 'role'];
  expect(seen).toEqual([['sts.eu-north-1.amazonaws.com', null], chat, chat]);
});

test('without credentials, a call says what to set and a dry run still works', async () => {
  await expect(streamFrom({})).rejects.toMatchObject({
    kind: 'config',
    message: expect.stringContaining('AWS_PROFILE'),
  });
  expect((await build({}, { apiKey: undefined, env: {} })).url).toContain('.us-east-1.');
});

test('the region comes from the options, then the environment, and can only be a region', async () => {
  const host = async (env, providerOptions?) =>
    new URL((await build({}, { env, providerOptions })).url).host.split('.')[1];
  const env = { AWS_DEFAULT_REGION: 'us-west-2', AWS_CONFIG_FILE, AWS_PROFILE: 'work' };
  expect(await host(env)).toBe('us-west-2');
  expect(await host({ ...env, AWS_REGION: 'eu-west-1' })).toBe('eu-west-1');
  expect(await host({ AWS_REGION: 'eu-west-1' }, { region: 'us-gov-west-1' })).toBe('us-gov-west-1');
  await expect(host({ AWS_REGION: 'example.com/' })).rejects.toThrow(/not an AWS region/);
});

test.each([
  [undefined, 'bedrock.us-east-1.amazonaws.com'],
  ['https://proxy.example/aws', 'proxy.example'],
])('listing gives the ids that a chat can name, with base URL %s', async (baseUrl, host) => {
  const model = (modelId, output, type) => ({ modelId, outputModalities: [output], inferenceTypesSupported: [type] });
  const profile = (id) => ({
    inferenceProfileId: `us.${id}`,
    status: 'ACTIVE',
    models: [{ modelArn: `arn:model/${id}` }],
  });
  const fetch = async (url) => {
    expect(new URL(url).host).toBe(host);
    if (url.includes('nextToken=2')) return Response.json({ inferenceProfileSummaries: [profile('big')] });
    return Response.json(
      url.includes('/foundation-models')
        ? {
            modelSummaries: [
              model('small', 'TEXT', 'ON_DEMAND'),
              model('big', 'TEXT', 'INFERENCE_PROFILE'),
              model('art', 'IMAGE', 'ON_DEMAND'),
            ],
          }
        : { inferenceProfileSummaries: [profile('art')], nextToken: '2' },
    );
  };
  expect(await client({ fetch, baseUrl }).listModels()).toMatchObject({
    source: 'live',
    models: [{ id: 'us.big' }, { id: 'small' }],
  });
});
