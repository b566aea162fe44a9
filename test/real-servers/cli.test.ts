import { describe, expect, test } from 'vitest';
import { user } from '../../packages/cli/test/cli.js';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

const SERVERS = [
  {
    name: 'llama.cpp',
    provider: 'llamacpp',
    flags: ['--base-url', `${LLAMA_URL}/v1`, '--key-env', 'LLAMA_KEY'],
    listed: 'tiny',
    faults: ['tool_choice named', 'tool_choice none'],
  },
  {
    name: 'Ollama',
    provider: 'ollama',
    flags: ['--base-url', `${OLLAMA_URL}/v1`],
    listed: 'tiny:latest',
    faults: ['tool_choice required', 'tool_choice named'],
  },
];

describe.each(SERVERS)('the command against $name', ({ provider, flags, listed, faults }) => {
  const model = ['-m', `${provider}:tiny`];
  const run = (...args: string[]) => user().run([...args, ...flags], { env: { LLAMA_KEY } });

  test('lists the model', async () => {
    expect((await run('models', provider, '--json')).json()).toMatchObject({
      source: 'live',
      models: expect.arrayContaining([expect.objectContaining({ id: listed })]),
    });
  });

  test.each(['chat_completions', 'anthropic_messages', 'codex_responses'])('streams a reply over %s', async (mode) => {
    const { out, err } = await run('chat', ...model, '--api-mode', mode, 'Hi');
    expect(out).toBe('Hello from a tiny model, 世界\n');
    expect(err).toMatch(/tokens \d+ in.*\d+ out/);
  });

  test('completes a tool round trip', async () => {
    const parameters = { type: 'object', properties: { city: { type: 'string' } } };
    const tools = [{ type: 'function', function: { name: 'get_weather', parameters } }];
    const send = async (messages: object[]) => {
      const input = JSON.stringify({ messages, tools });
      return (
        await user().run(['chat', ...model, ...flags, '--file', '-', '--json'], { input, env: { LLAMA_KEY } })
      ).json();
    };
    const question = { role: 'user', content: 'Weather in Paris?' };
    const { message, toolCalls } = await send([question]);
    expect(toolCalls).toMatchObject([{ name: 'get_weather', arguments: { city: 'Paris' } }]);
    const answer = await send([question, message, { role: 'tool', tool_call_id: toolCalls[0].id, content: 'Sunny' }]);
    expect(answer.text).toBe('The tool has answered.');
  });

  test('prints a curl command that the server answers', async () => {
    const { out } = await run('request', ...model, '--curl', "What's up?");
    const { json } = await user().exec('sh', [], { input: out, env: { LLAMA_KEY } });
    expect((json().choices?.[0] ?? json()).message.content).toBe('Hello from a tiny model, 世界');
  });

  test('doctor --probe finds what the server ignores, and nothing else', async () => {
    const { json, code } = await run('doctor', ...model, '--probe', '--json');
    const warned = json().findings.filter(({ status }: { status: string }) => status === 'warning');
    expect([warned.map(({ check }: { check: string }) => check), code]).toEqual([faults, 0]);
  });
});

test.each(['ollama', 'custom'])(
  'a model that cannot think answers at %s with reasoning_effort in config.yaml',
  async (provider) => {
    const config = `model: { provider: ${provider}, default: tiny, base_url: "${OLLAMA_URL}/v1" }
agent: { reasoning_effort: medium }`;
    const { out, code } = await user({ 'home/config.yaml': config }).run(['chat', 'Hi']);
    expect([out, code]).toEqual(['Hello from a tiny model, 世界\n', 0]);
  },
);
