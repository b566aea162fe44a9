import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BedrockRuntimeClient, ConverseCommand } from '@aws-sdk/client-bedrock-runtime';
import { expect, test } from 'vitest';
import { build, CLAUDE, calls, client, file, image, result, tool, user } from './harness.js';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

test("request bodies fit the AWS SDK's request type", async () => {
  const media = [image(), image('s3://b/a.png'), file('application/pdf'), file('text/csv'), file('video/mp4')];
  const sound = { type: 'input_audio', input_audio: { data: 'AAAA', format: 'wav' } };
  const cache_control = { type: 'ephemeral', ttl: '1h' };
  const request = {
    messages: [
      { role: 'system', content: [{ type: 'text', text: 'Be brief.', cache_control }] },
      ...[user([...media, sound]), calls('c1'), result('c1', media), user(media)],
    ],
    tools: [{ ...tool('ls', { description: 'Lists', strict: true }), cache_control }],
    response_format: { type: 'json_schema', json_schema: { name: 'n', schema: { type: 'object' } } },
    ...{ temperature: 0, top_k: 1, stop: ['x'], service_tier: 'flex', max_tokens: 9000, reasoning: { effort: 'low' } },
  };
  const models = [
    CLAUDE,
    'us.anthropic.claude-opus-4-8',
    'us.amazon.nova-2-lite-v1:0',
    'mistral.pixtral-large-2502-v1:0',
  ];
  const choices = ['auto', 'none', 'required', { type: 'function', function: { name: 'ls' } }];
  const built = models.flatMap((model) => choices.map((tool_choice) => build({ ...request, model, tool_choice })));
  const bodies = (await Promise.all(built)).map(({ body }) => body);

  const errorsIn = (list) => {
    const folder = String(process.env.HERMES_HOME);
    const types = JSON.stringify(local('../node_modules/@aws-sdk/client-bedrock-runtime/dist-types/models/models_0'));
    const literal = JSON.stringify(list, null, 1).replaceAll('"bytes": "AAAA"', '"bytes": new Uint8Array()');
    const source = `import type { ConverseRequest } from ${types};\nconst _: Omit<ConverseRequest, 'modelId'>[] = ${literal};`;
    writeFileSync(join(folder, 'bodies.ts'), source);
    const command = [
      local('../../../node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      'bodies.ts',
    ];
    return spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' }).stdout.match(/error TS.*/g);
  };
  // The last body is wrong on purpose, to show that the compiler is checking.
  expect(errorsIn([...bodies, { inferenceConfig: { topK: 1 } }])).toEqual([expect.stringContaining('topK')]);
});

const credentials = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'example/secret', sessionToken: 'example-session' };
const env = {
  AWS_REGION: 'eu-west-1',
  AWS_ACCESS_KEY_ID: credentials.accessKeyId,
  AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  AWS_SESSION_TOKEN: credentials.sessionToken,
};

/** Every request that `use` makes with SigV4. */
async function sentBy(use, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    sent.push(new Request(url, init));
    const nextToken = sent.length <= 2 ? 'a+b/c= d' : undefined;
    return Response.json({
      output: { message: { content: [{ text: 'Hi' }] } },
      modelSummaries: [],
      inferenceProfileSummaries: [],
      nextToken,
    });
  };
  await use(client({ apiKey: undefined, env, fetch, ...options }));
  return sent;
}

async function expectSdkSignature(request, region = 'eu-west-1') {
  const url = new URL(request.url);
  const { authorization, 'x-amz-date': date, ...headers } = Object.fromEntries(request.headers);
  const signer = await new BedrockRuntimeClient({ region, credentials }).config.signer();
  const signed = await signer.sign(
    {
      method: request.method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: { ...headers, host: url.host },
      body: await request.text(),
    },
    {
      signingDate: new Date(date.replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:')),
      unsignableHeaders: new Set(['accept', 'accept-encoding', 'content-type', 'x-amz-content-sha256']),
    },
  );
  expect(authorization).toBe(signed.headers.authorization);
  expect(headers['x-amz-security-token']).toBe(credentials.sessionToken);
}

test.each([CLAUDE, 'deepseek.v3.2', 'arn:aws:bedrock:eu-west-1:000000000000:application-inference-profile/abc123'])(
  'a call to %s has the address and signature that the AWS SDK gives it',
  async (model) => {
    const headers = { 'X-Amzn-Bedrock-Trace': 'ENABLED' };
    const [request] = await sentBy((client) => client.chat({ model, messages: [user('héllo 🙂')] }), { headers });
    const requestHandler = { handle: ({ hostname, path }) => Promise.reject(new Error(`https://${hostname}${path}`)) };
    const sdk = new BedrockRuntimeClient({ region: 'eu-west-1', credentials, requestHandler });
    await expect(sdk.send(new ConverseCommand({ modelId: model }))).rejects.toMatchObject({ message: request.url });
    await expectSdkSignature(request);
  },
);

test('listing is signed as the AWS SDK signs it, page tokens included', async () => {
  const sent = await sentBy((client) => client.listModels());
  expect(sent).toHaveLength(4);
  for (const request of sent) await expectSdkSignature(request);
});

test("an AWS endpoint is signed for its own region, whatever the environment's", async () => {
  const baseUrl = 'https://vpce-1.bedrock-runtime.ap-south-1.vpce.amazonaws.com';
  const [request] = await sentBy((client) => client.chat({ model: CLAUDE, messages: [user('Hi')] }), { baseUrl });
  await expectSdkSignature(request, 'ap-south-1');
});
