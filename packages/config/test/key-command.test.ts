import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hermes/provider-client';
import { loadConfig } from '@hermes/provider-config';
import { capabilityLookup } from '@hermes/provider-core/hooks';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { homeWith, messages, server } from './home.js';

/** Prints `key-number-N` on its Nth run. */
const COUNTING = 'echo >> runs; echo key-number-$(grep -c "" runs)';

async function setUp(command: string, replies, dotenv?: string) {
  const endpoint = await server(replies);
  const options = homeWith(
    `providers:
  work: { url: "${endpoint.url}", api_key: static-key, key_cmd: ${JSON.stringify(command)} }
  other: { url: "${endpoint.url}" }`,
    { dotenv },
  );
  const config = await loadConfig(options);
  const client = createClient(config);
  return {
    config,
    client,
    file: (name: string) => join(options.home, name),
    chat: (model = 'work:m') => client.chat({ model, messages }),
    keys: () => endpoint.requests.map(({ headers }) => headers.authorization?.slice('Bearer '.length)),
  };
}

afterEach(() => vi.useRealTimers());

describe.skipIf(process.platform === 'win32')('key_cmd', () => {
  it('runs once for many calls, and for no dry run, other endpoint or given key', async () => {
    const { config, client, chat, keys, file } = await setUp(COUNTING, ['a', 'b', 'c', 'd', 'e']);
    expect((await client.buildRequest({ model: 'work:m', messages })).headers.authorization).toBe('Bearer ***');
    await chat('other:m');
    await createClient({ ...config, provider: 'work', apiKey: 'given-key' }).chat({ model: 'm', messages });
    expect([existsSync(file('runs')), config.warnings]).toEqual([false, []]);
    await Promise.all([chat(), chat(), chat('custom:work:m')]);
    expect(keys()).toEqual([undefined, 'given-key', 'key-number-1', 'key-number-1', 'key-number-1']);
    expect(readFileSync(file('runs'), 'utf8')).toBe('\n');
  });

  it("gives its key to a hook's question about the model", async () => {
    const lookUp = capabilityLookup(() => true);
    const buildExtraBody = async (context) => ({ known: await lookUp(context, { path: '/about' }) });
    const asked = [];
    const fetch = async (_, { headers }) => {
      asked.push(new Headers(headers).get('authorization'));
      return Response.json({ choices: [{ message: { content: 'Hi' }, finish_reason: 'stop' }] });
    };
    const installed = [{ name: 'local', baseUrl: 'https://local.example/v1', buildExtraBody }];
    const config = await loadConfig(
      homeWith('model: { provider: local, default: m, key_cmd: echo key-from-command }', { installed }),
    );
    await createClient({ ...config, fetch }).chat({ messages });
    expect(asked).toEqual(['Bearer key-from-command', 'Bearer key-from-command']);
  });

  it('runs again once when its key is refused, and the error hides the key', async () => {
    const refusal = { status: 401, error: 'key-number-2 is no good' };
    const { chat, keys } = await setUp(COUNTING, [refusal, refusal]);
    await expect(chat()).rejects.toMatchObject({ kind: 'auth', message: expect.stringContaining('*** is no good') });
    expect(keys()).toEqual(['key-number-1', 'key-number-2']);
  });

  it.each(['"expires_in": 300', '"expiry": "2030-01-01T00:05:00Z"'])('runs again before %s', async (expiry) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-01T00:00:00Z') });
    const { chat, keys } = await setUp(`printf '{"access_token": "%s", ${expiry}}' $(${COUNTING})`, ['a', 'b', 'c']);
    for (const time of ['00:00', '03:50', '04:10']) {
      vi.setSystemTime(new Date(`2030-01-01T00:${time}Z`));
      await chat();
    }
    expect(keys()).toEqual(['key-number-1', 'key-number-1', 'key-number-2']);
  });

  it('gets the variables of .env as text, never as code', async () => {
    const { chat, keys, file } = await setUp('echo ${env:A}${B}', ['a'], 'A=key;\nB=$(:>ran)');
    await chat();
    expect([keys(), existsSync(file('ran'))]).toEqual([['key;$(:>ran)'], false]);
  });

  it.each([
    ['echo hidden; echo hidden >&2; exit 3', 'exited with code 3'],
    ['cat', 'printed nothing'],
    ['echo Welcome; echo hidden', 'must print the key alone'],
    [`echo '{"other": "hidden"}'`, 'printed JSON with no access_token'],
  ])('%j sends nothing and is not quoted', async (command, cause) => {
    const { chat, keys } = await setUp(command, ['a']);
    const error = await chat().catch((error) => error);
    expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining(`providers.work.key_cmd ${cause}`) });
    expect([keys(), error.stack.includes('hidden')]).toEqual([[], false]);
  });
});
