import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serverFor, user } from '../../packages/cli/test/cli.js';

const PNG = Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]);

async function setUp(context, files = {}, options = {}) {
  const server = await serverFor(context, [], { image: PNG, embed: (text) => [text.length], ...options });
  const { dir, run } = user(files);
  return {
    dir,
    server,
    run: ([command, ...args], more) => run([command, '-m', 'whisper', '--base-url', server.url, ...args], more),
  };
}

test('embed reads a file as people save it, and prints what was finished before a bad line', async (context) => {
  const intercept = ({ body }) => (body.input.includes('bad') ? { status: 400, error: 'No.' } : undefined);
  const { run } = await setUp(context, { 'a.txt': '\ufeffone\r\n\r\nthree\r\n' }, { intercept });
  expect((await run(['embed', '-f', 'a.txt', '--json'])).json().embeddings).toEqual([[3], [5]]);
  expect(await run(['embed'], { input: 'one\nbad\n' })).toMatchObject({
    code: 1,
    out: '{"index":0,"text":"one","embedding":[3]}\n',
    err: expect.stringContaining('input[1] was refused'),
  });
});

test('rerank prints the best first', async (context) => {
  const { run } = await setUp(context);
  expect((await run(['rerank', 'rain', 'sun', 'rain', '-n', '1'])).out).toBe('1.0000\t1\train\n');
});

test('image replaces no file that was not named, and checks its output before it pays', async (context) => {
  const { run, dir, server } = await setUp(context, { 'image.png': 'mine' });
  expect(await run(['image', 'Otter', '-o', 'missing/a.png'])).toMatchObject({ code: 2 });
  expect(server.requests).toEqual([]);
  expect((await run(['image', 'Otter', '-n', '2', '-i', 'image.png'])).out).toBe('image-2.png\nimage-3.png\n');
  expect(['image.png', 'image-3.png'].map((name) => readFileSync(join(dir, name)))).toEqual([Buffer.from('mine'), PNG]);
});

test('speech takes its format from the output, and transcribe reads the file', async (context) => {
  const { run, dir, server } = await setUp(context, {}, { transcript: 'Hi\u001b[2J' });
  await run(['speech', '-o', 'hi.wav'], { input: 'Hi' });
  expect([readdirSync(dir), server.requests[0].body.response_format]).toEqual([
    expect.arrayContaining(['hi.wav']),
    'wav',
  ]);
  const { out } = await run(['transcribe', 'hi.wav']);
  expect([out.slice(0, 2), out.includes('\u001b')]).toEqual(['Hi', false]);
});
