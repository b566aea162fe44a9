import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { serverFor, user } from './cli.js';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const chatAt = (url: string, ...rest: string[]) => ['chat', '-m', 'custom:tiny', '--base-url', url, ...rest];

describe.concurrent('chat', () => {
  test('lists sources, saves a picture beside an older one, and gives the billed cost', async (t) => {
    const images = [{ image_url: { url: `data:image/png;base64,${PNG.toString('base64')}` } }];
    const body = {
      citations: ['https://a.example/\u001b[2J'],
      choices: [{ message: { content: 'See [1].', images }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 1, completion_tokens: 2, cost: 0.25 },
    };
    const server = await serverFor(t, { status: 200, body });
    const { run, dir } = user({ 'reply-1.png': 'mine' });
    const { out, err } = await run(chatAt(server.url, 'Draw'));
    expect(out).toBe('See [1].\n\nSources:\n[1] https://a.example/[2J\n');
    expect(err).toMatch(/Saved image\/png to reply-2\.png.*cost \$0\.25 \(billed\)/s);
    expect(readFileSync(join(dir, 'reply-1.png'), 'utf8')).toBe('mine');
    expect(readFileSync(join(dir, 'reply-2.png'))).toEqual(PNG);
  });

  test('sends the prompt, piped text and picture, and keeps all but the answer off standard output', async (t) => {
    const server = await serverFor(t, { reasoning: 'Hmm.', text: ['Hi\u001b]0;x\u0007', '\u009b2J there'] });
    const args = chatAt(server.url, '-s', 'Be brief', '-i', 'shot.jpg', '-r', 'high', 'Review', 'this');
    const { out, err, code } = await user({ 'shot.jpg': PNG }).run(args, { input: '\uFEFFa diff\n' });
    expect([out, code]).toEqual(['Hi]0;x2J there\n', 0]);
    expect(err).toMatch(/Thinking: Hmm\.\n.*custom:tiny · tokens 10 in, 5 out · cost unknown · [\d.]+s\n$/s);
    expect(server.requests[0]?.body).toMatchObject({
      reasoning_effort: 'high',
      messages: [
        { role: 'system', content: 'Be brief' },
        {
          content: [
            { text: 'Review this\n\na diff' },
            { image_url: { url: expect.stringMatching(/^data:image\/png;/) } },
          ],
        },
      ],
    });
  });

  test('uses the default model, its key from .env and its fallback, and says who answered', async (t) => {
    const [first, second] = await Promise.all([serverFor(t, { status: 402, error: 'No credit' }), serverFor(t, 'Hi')]);
    const { run } = user({
      'home/.env': 'WORK_KEY=work-secret',
      'home/config.yaml': `model: { provider: work, default: big }
providers: { work: { base_url: "${first.url}", key_env: WORK_KEY }, spare: { base_url: "${second.url}" } }
fallback_providers: [{ provider: spare, model: small }]`,
    });
    const { json, err } = await run(['chat', '--json'], { input: 'Hello' });
    expect(json()).toMatchObject({ text: 'Hi', provider: 'custom:spare', model: 'small', cost: null });
    expect(err).toContain('Trying custom:spare:small');
    expect([first, second].map((one) => one.requests[0]?.headers.authorization)).toEqual([
      'Bearer work-secret',
      undefined,
    ]);
  });

  test('an alias of the default model has its fallbacks, and another model has none', async (t) => {
    const down = { status: 503, error: 'Down' };
    const [onprem, cloud] = await Promise.all([serverFor(t, [down, down]), serverFor(t, 'Hi')]);
    const { run } = user({
      'home/config.yaml': `model: { provider: onprem, default: big }
agent: { api_max_retries: 0 }
model_aliases: { usual: "custom:onprem:big" }
providers: { onprem: { base_url: "${onprem.url}" } }
fallback_providers: [{ provider: custom, model: small, base_url: "${cloud.url}" }]`,
    });
    const [typo, usual] = await Promise.all(
      ['onprem:typo', 'Usual'].map((model) => run(['chat', '-m', model, 'Hello'])),
    );
    expect([typo.out, usual.out, cloud.requests.length]).toEqual(['', 'Hi\n', 1]);
  });

  test("--base-url gets neither another server's key nor the fallbacks, and a refused key exits with 4", async (t) => {
    const [usual, other] = await Promise.all([
      serverFor(t, 'Hi'),
      serverFor(t, { status: 401, error: 'Bad\u001b key' }),
    ]);
    const { run } = user({
      'home/config.yaml': `model: { provider: custom, default: a, base_url: "${usual.url}", api_key: usual-secret }
fallback_providers: [{ provider: custom, model: b, base_url: "${usual.url}" }]`,
    });
    const { out, err, code } = await run(chatAt(other.url, 'Hi'));
    expect([out, code, usual.requests, other.requests[0]?.headers.authorization]).toEqual(['', 4, [], undefined]);
    expect(err).toContain('error: custom: Bad key (auth, HTTP 401)');
  });

  test('Ctrl-C stops the reply, and a silent standard input does not hold it up', async (t) => {
    const server = await serverFor(t, { text: 'one two three four', fault: 'stall' });
    const child = user().start(chatAt(server.url, 'Hi'));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });

  test('ends quietly when its reader goes away', async (t) => {
    const server = await serverFor(t, { text: 'word '.repeat(500), intervalMs: 20 });
    const child = user().start(chatAt(server.url, 'Hi'));
    child.stdin.end();
    child.stdout.once('data', () => child.stdout.destroy());
    const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(err).not.toMatch(/error/i);
    expect(code).toBe(0);
  });

  test.each([
    [['-m', 'kimmi:x', 'Hi'], 'Did you mean "kimi"?'],
    [['-m', 'nvidia:x', 'Hi'], 'Set NVIDIA_API_KEY, or run "hermes-providers login nvidia"'],
    [['-m', 'custom:x', 'Hi'], 'pass --base-url'],
    [['-m', 'kimi:x'], 'There is no prompt'],
    [['Hi'], 'hermes-providers pick'],
    [['--key-env', 'sk-secret'], 'never a key'],
    [['--api-key=sk-secret'], "unknown option '--api-key'"],
  ])('refuses %j with its fix', async (args, fix) => {
    const { out, err, code } = await user().run(['chat', ...args]);
    expect([out, code]).toEqual(['', 2]);
    expect(err).toContain(fix);
    expect(err).not.toMatch(/\n\s+at |sk-secret/);
  });
});
