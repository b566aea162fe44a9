import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClient } from '@hermes/providers-all';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { root } from '../../scripts/workspace.mjs';
import { LLAMA_KEY, LLAMA_URL } from './servers.js';

const settings = { provider: 'llamacpp', baseUrl: `${LLAMA_URL}/v1`, apiKey: LLAMA_KEY, model: 'tiny' };
const messages = [{ role: 'user', content: 'What is the weather in Paris?' }];
const city = z.object({ city: z.string() });
const weather = { type: 'function', function: { name: 'get_weather', parameters: city } };

test.each(['chat_completions', 'anthropic_messages'])(
  'llama.cpp counts over %s what it then bills',
  async (apiMode) => {
    const client = createClient({ ...settings, apiMode });
    const request = { messages, tools: [weather] };
    const { usage } = await client.chat(request);
    expect(await client.countTokens(request)).toMatchObject({ inputTokens: usage.inputTokens, source: 'provider' });
  },
);

test('a run with a schema can still call tools, and then gives the object', async () => {
  const result = await createClient(settings).run({
    messages,
    tools: [{ ...weather, execute: () => 'Sunny' }],
    schema: city,
  });
  expect([result.toolResults, result.object]).toMatchObject([[{ result: 'Sunny' }], { city: expect.any(String) }]);
});

test('the coding agent runs against llama.cpp', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'hermes-example-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const env = { ...process.env, LLAMACPP_BASE_URL: settings.baseUrl, LLAMACPP_API_KEY: LLAMA_KEY };
  const args = [join(root, 'examples/coding-agent.mjs'), '--model', 'llamacpp:tiny', '--dir', dir, 'List the files.'];
  const running = promisify(execFile)(process.execPath, args, { env });
  running.child.stdin.end('y\n');
  expect((await running).stdout).toMatch(/The tool has answered\..*Done\./s);
  expect(readFileSync(join(dir, '.agent-traces.jsonl'), 'utf8')).toContain('"chat tiny"');
});
