import { createClient } from '@hermes/provider-client';
import '@hermes/providers-all';
import { startServer } from '@hermes/provider-testkit';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BLOCKS, clientFor, question, readBlocks } from './support/blocks.js';

const ls = { type: 'function', function: { name: 'ls', parameters: { type: 'object', properties: {} } } };
const [search, code] = [{ type: 'web_search' }, { type: 'code_execution' }];
const build = (model, request) =>
  createClient({ env: { AWS_REGION: 'us-east-1' } }).buildRequest({ model, messages: [question], ...request });
const saved = (value) => JSON.parse(JSON.stringify(value));
const toolsOf = ({ tools, toolConfig }) => tools ?? toolConfig.tools;
const dropped = ({ adjustments }) => adjustments.filter(({ action }) => action === 'dropped').map(({ path }) => path);

describe("the vendor's tools", () => {
  test.each([
    [
      'anthropic:claude-sonnet-4-6',
      { type: 'web_search_20250305', name: 'web_search' },
      { type: 'code_execution_20250825', name: 'code_execution' },
    ],
    ['openai:gpt-5.4', search, { type: 'code_interpreter', container: { type: 'auto' } }],
    ['xai:grok-4.5', search, { type: 'code_interpreter' }],
    ['groq:openai/gpt-oss-120b', { type: 'browser_search' }, { type: 'code_interpreter' }],
    ['perplexity:perplexity/sonar', search, { type: 'sandbox' }],
    ['gemini:gemini-2.5-flash', { googleSearch: {} }, { codeExecution: {} }],
    [
      'bedrock:us.amazon.nova-2-lite-v1:0',
      { systemTool: { name: 'nova_grounding' } },
      { systemTool: { name: 'nova_code_interpreter' } },
    ],
  ])('%s gets its own, beside functions or alone', async (model, ...own) => {
    const [called, ...rest] = toolsOf((await build(model, { tools: [search, ls, code] })).body);
    expect(JSON.stringify(called)).toContain('"ls"');
    expect(rest).toEqual(own);
    expect(toolsOf((await build(model, { tools: [search, code] })).body)).toEqual(own);
  });

  test("options take the vendor's names, and one that it lacks is listed", async () => {
    const tools = [{ ...search, allowed_domains: ['a.example'], max_uses: 2, external_web_access: false }];
    const [openai, anthropic] = await Promise.all(
      ['openai:gpt-5.4', 'anthropic:claude-sonnet-4-6'].map((model) => build(model, { tools })),
    );
    expect(openai.body.tools).toEqual([
      { ...search, filters: { allowed_domains: ['a.example'] }, external_web_access: false },
    ]);
    expect(openai.body.include).toEqual(['reasoning.encrypted_content', 'web_search_call.action.sources']);
    expect(dropped(openai)).toEqual(['tools[0].max_uses']);
    expect(anthropic.body.tools).toMatchObject([{ allowed_domains: ['a.example'], max_uses: 2 }]);
    expect(dropped(anthropic)).toEqual(['tools[0].external_web_access']);
  });

  test('Gemini 3 is asked to show its own calls, and keeps the choice of functions', async () => {
    const { body } = await build('gemini:gemini-3.5-flash', { tools: [search, ls], tool_choice: 'auto' });
    expect(body.toolConfig).toEqual({
      functionCallingConfig: { mode: 'AUTO' },
      includeServerSideToolInvocations: true,
    });
  });

  test('OpenRouter searches for any model', async () => {
    const { body } = await build('openrouter:z-ai/glm-5.2', { tools: [{ ...search, blocked_domains: ['a.example'] }] });
    expect(body.tools).toEqual([{ type: 'openrouter:web_search', parameters: { excluded_domains: ['a.example'] } }]);
  });

  test.each([
    ['zai:glm-5.3', { tools: [{ type: 'web_search', web_search: { enable: true, search_result: true } }] }],
    ['alibaba:qwen3.5-plus', { enable_search: true, search_options: { search_strategy: 'agent' } }],
    ['alibaba-cn:qwen-plus', { enable_search: true }],
  ])('%s searches', async (model, body) => {
    expect((await build(model, { tools: [search] })).body).toMatchObject(body);
  });

  test("a host that borrows a protocol does not get that protocol's tools for an unknown model", async () => {
    const ask = (provider, tool, apiMode = 'anthropic_messages') =>
      createClient({ provider, apiMode, env: {} }).buildRequest({ model: 'next', messages: [question], tools: [tool] });
    for (const provider of ['minimax', 'kimi-coding', 'deepseek', 'llamacpp', 'thinkingmachines'])
      await expect(ask(provider, code)).rejects.toThrow(/no code_execution tool/);
    await expect(ask('vllm', search, 'codex_responses')).rejects.toThrow(/no web_search tool/);
    for (const provider of ['anthropic', 'deepseek'])
      expect((await ask(provider, search)).body.tools).toMatchObject([{ name: 'web_search' }]);
  });

  test('any other type goes out as written', async () => {
    const fetch = { type: 'web_fetch_20250910', name: 'web_fetch', max_uses: 1 };
    for (const model of ['anthropic:claude-sonnet-4-6', 'openai:gpt-5.4', 'deepseek:deepseek-v4-pro'])
      expect((await build(model, { tools: [ls, fetch] })).body.tools[1]).toEqual(fetch);
    expect((await build('gemini:gemini-3.5-flash', { tools: [{ type: 'url_context' }] })).body.tools).toEqual([
      { urlContext: {} },
    ]);
  });

  test('one can be forced', async () => {
    const choiceOf = async (model, tool_choice) =>
      (await build(model, { tools: [search], tool_choice })).body.tool_choice;
    expect(await choiceOf('anthropic:claude-sonnet-4-6', search)).toEqual({ type: 'tool', name: 'web_search' });
    expect(await choiceOf('openai:gpt-5.4', search)).toEqual(search);
    expect(await choiceOf('openai:gpt-5.4', 'required')).toBe('required');
    expect(await choiceOf('xai:grok-4.5', search)).toBe('required');
  });

  test("Claude on Vertex has the protocol's search, and runs no code", async () => {
    const ask = (tool) =>
      createClient({ env: { VERTEX_PROJECT_ID: 'p' } }).buildRequest({
        model: 'vertex:claude-sonnet-4-6',
        messages: [question],
        tools: [tool],
      });
    expect((await ask({ ...search, max_uses: 2 })).body.tools).toEqual([
      { type: 'web_search_20250305', name: 'web_search', max_uses: 2 },
    ]);
    await expect(ask(code)).rejects.toThrow(/no code_execution tool/);
  });

  test.each(['deepseek:deepseek-v4-pro', 'minimax:MiniMax-M2.7', 'bedrock:us.anthropic.claude-sonnet-4-6'])(
    '%s lacks a search, so it refuses one unless it is optional',
    async (model) => {
      await expect(build(model, { tools: [ls, search] })).rejects.toThrow(/tools\[1\].*no web_search tool/);
      const built = await build(model, { tools: [{ ...search, optional: true }], tool_choice: 'auto' });
      expect(JSON.stringify(built.body)).not.toMatch(/tool/i);
      expect(dropped(built)).toContain('tools[0]');
    },
  );

  test('a fallback that lacks the tool is skipped, and gets no request', async () => {
    const servers = await Promise.all([{ status: 503 }, 'Guess', 'Found'].map((reply) => startServer(reply)));
    for (const server of servers) onTestFinished(server.close);
    const [first, ...fallbacks] = ['openai:gpt-5.4', 'deepseek:deepseek-v4-pro', 'anthropic:claude-sonnet-4-6'].map(
      (model, i) => ({ model, baseUrl: servers[i].url, apiKey: 'k' }),
    );
    const client = createClient({ provider: 'openai', ...first, model: 'gpt-5.4', fallbacks, maxRetries: 0, env: {} });
    const result = await client.chat({ messages: [question], tools: [search] });
    expect(result).toMatchObject({ text: 'Found', attempts: [{ provider: 'openai' }, { provider: 'deepseek' }] });
    expect(servers[1].requests).toEqual([]);
    const last = createClient({
      provider: 'openai',
      ...first,
      model: 'gpt-5.4',
      fallbacks: fallbacks.slice(0, 1),
      maxRetries: 0,
      env: {},
    });
    await expect(last.chat({ messages: [question], tools: [search] })).rejects.toMatchObject({ status: 503 });
  });
});

describe('extra fields', () => {
  test.each(['anthropic:claude-sonnet-4-6', 'openai:gpt-5.4', 'gemini:gemini-3.5-flash', 'deepseek:deepseek-v4-pro'])(
    'extra_body.tools adds to the functions on %s',
    async (model) => {
      const { body } = await build(model, { tools: [ls] });
      const extra_body = { tools: [...body.tools, { type: 'own' }] };
      expect((await build(model, { tools: [ls], extra_body: { tools: [{ type: 'own' }] } })).body.tools).toEqual(
        extra_body.tools,
      );
      expect((await build(model, { tools: [ls], extra_body })).body.tools).toEqual(extra_body.tools);
    },
  );

  test.each(['generationConfig', 'generation_config'])("Gemini's %s merges", async (name) => {
    const extra_body = { [name]: { responseModalities: ['IMAGE'], max_output_tokens: 9 } };
    const { body } = await build('gemini:gemini-2.5-flash', { temperature: 0, max_tokens: 5, extra_body });
    expect(body.generationConfig).toEqual({ temperature: 0, maxOutputTokens: 9, responseModalities: ['IMAGE'] });
    expect(body.generation_config).toBeUndefined();
  });

  test("log probabilities are asked for in each protocol's way", async () => {
    const request = { logprobs: true, top_logprobs: 2 };
    expect((await build('openai:gpt-4.1', request)).body).toMatchObject({
      include: ['message.output_text.logprobs'],
      top_logprobs: 2,
    });
    expect((await build('gemini:gemini-2.5-flash', request)).body.generationConfig).toMatchObject({
      responseLogprobs: true,
      logprobs: 2,
    });
  });

  test('native_body reaches only its own protocol', async () => {
    const native_body = { gemini: { labels: { a: 'b' } }, anthropic_messages: { speed: 'fast' } };
    const built = await build('gemini:gemini-2.5-flash', { native_body });
    expect([built.body.labels, built.body.speed, dropped(built)]).toEqual([
      { a: 'b' },
      undefined,
      ['native_body.anthropic_messages'],
    ]);
  });
});

describe('the next turn', () => {
  const next = async (apiMode, messages, request = {}) =>
    (await clientFor(apiMode).buildRequest({ messages: saved(messages), tools: [ls], ...request })).body;
  const answers = ({ toolCalls }) => toolCalls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'ok' }));

  test("a call from one of Claude's toolsets goes back with the toolset's name, and so does its result", async () => {
    const call = { type: 'tool_use', id: 'toolu_1', name: 'screenshot', input: {}, toolset_name: 'computer' };
    for (const result of await readBlocks('anthropic_messages', [call])) {
      const { messages } = await next('anthropic_messages', [question, result.message, ...answers(result)]);
      expect(messages.slice(1).map(({ content }) => content[0].toolset_name)).toEqual(['computer', 'computer']);
    }
  });

  test.each(Object.keys(BLOCKS))('a reply on %s goes back whole, and to the others as text', async (apiMode) => {
    const shown = Object.keys(BLOCKS[apiMode]).filter((kind) => !/reasoning|fragments/.test(kind));
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...shown), { minLength: 1, maxLength: 6 }),
      async (kinds) => {
        const made = kinds.map((kind, i) => BLOCKS[apiMode][kind](`mark${i}x`));
        for (const result of await readBlocks(apiMode, made.flat())) {
          const history = [question, result.message, ...answers(result), question];
          const own = JSON.stringify(await next(apiMode, history));
          for (const [i, kind] of kinds.entries()) {
            expect(own).toContain(`mark${i}x`);
            if (apiMode !== 'chat_completions' && /vendor_tool|unknown/.test(kind))
              for (const block of made[i]) expect(own).toContain(JSON.stringify(block));
          }
          for (const other of Object.keys(BLOCKS).filter((mode) => mode !== apiMode)) {
            const text = JSON.stringify(await next(other, history));
            for (const [i, kind] of kinds.entries())
              expect(text).toContain(kind === 'media' ? 'image/png' : `mark${i}x`);
            for (const { url } of result.sources) expect(text).toContain(url);
            expect(text).not.toMatch(/SEALED|iVBOR|_hermes/);
          }
        }
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 8 });
  });

  const [call, found] = BLOCKS.anthropic_messages['vendor_tool search']('a');
  const claude = (content, rest) =>
    clientFor('anthropic_messages', { content, stop_reason: 'end_turn', ...rest }, { model: 'claude-opus-4-8' }).chat({
      messages: [question],
    });
  const toClaude = (...messages) => next('anthropic_messages', [question, ...messages], { model: 'claude-opus-4-8' });
  const bare = ({ messages }) => messages.map(({ role, content }) => [role, content.map(({ type }) => type)]);

  test('a paused turn goes back as it is, in its container, and its sequel joins it', async () => {
    const first = await claude([call], { stop_reason: 'pause_turn', container: { id: 'box' } });
    expect(first).toMatchObject({ paused: true, finishReason: 'other', response: { finishReason: 'pause_turn' } });
    const resent = await toClaude(first.message);
    expect([resent.messages.slice(1), resent.container]).toEqual([[{ role: 'assistant', content: [call] }], 'box']);
    const later = await toClaude(
      first.message,
      (await claude([found, { type: 'text', text: 'Done' }])).message,
      question,
    );
    expect(bare(later)[1]).toEqual(['assistant', [call.type, found.type, 'text']]);
    expect(later.container).toBeUndefined();
  });

  test('a search that never got its result goes as text, since Claude would refuse it', async () => {
    expect(bare(await toClaude((await claude([call])).message, question))[1]).toEqual(['assistant', ['text']]);
  });

  test("a long integer in a vendor's block survives being saved", async () => {
    const body = JSON.stringify({ content: [{ ...call, input: { id: 1 } }, found], stop_reason: 'end_turn' }).replace(
      '"id":1',
      '"id":12345678901234567891',
    );
    const { message, parts } = await clientFor('anthropic_messages', body).chat({ messages: [question] });
    expect(parts[0].input).toEqual({ id: '12345678901234567891' });
    let sent = '';
    const fetch = async (_, init) => {
      sent = await new Response(init.body).text();
      return new Response(body);
    };
    await clientFor('anthropic_messages', '', { fetch }).chat({ messages: saved([question, message, question]) });
    expect(sent).toContain('"id":12345678901234567891');
  });

  test('a tool message answers a patch or an approval, and one without an answer is declined', async () => {
    const output = [
      { type: 'apply_patch_call', call_id: 'patch' },
      { type: 'mcp_approval_request', id: 'yes' },
      { type: 'mcp_approval_request', id: 'unanswered' },
    ];
    const { message } = await clientFor('codex_responses', { output }).chat({ messages: [question] });
    const results = [
      ['patch', 'Applied'],
      ['yes', 'true'],
    ].map(([tool_call_id, content]) => ({ role: 'tool', tool_call_id, content }));
    expect((await next('codex_responses', [question, message, ...results])).input.slice(1)).toEqual([
      ...output,
      { type: 'apply_patch_call_output', call_id: 'patch', status: 'completed', output: 'Applied' },
      { type: 'mcp_approval_response', approval_request_id: 'yes', approve: true },
      { type: 'mcp_approval_response', approval_request_id: 'unanswered', approve: false },
    ]);
  });

  test('a message that version 1.0 saved still goes back', async () => {
    const steps = [
      { type: 'native', data: call },
      { type: 'native', data: found },
      { type: 'text', length: 2 },
    ];
    const _hermes = { v: 1, provider: 'anthropic_messages', apiMode: 'anthropic_messages', model: 'm', steps };
    const history = [question, { role: 'assistant', content: 'Hi', _hermes }, question];
    expect((await next('anthropic_messages', history)).messages[1].content).toMatchObject([
      call,
      found,
      { text: 'Hi' },
    ]);
    expect((await next('chat_completions', history)).messages[1]).toEqual({ role: 'assistant', content: 'Hi' });
  });
});

test.each([
  ['<function=ls><parameter=path>a</parameter></function>', [{ path: 'a' }]],
  [
    '\n<tool_call>{"name":"ls","arguments":{"path":"a"}}</tool_call>\n<tool_call>{"name":"ls"}</tool_call>',
    [{ path: 'a' }, {}],
  ],
  ['Write <function=ls></function> to list.', []],
  ['<function=rm></function>', []],
])('a reply of %j is the calls that it spells, if it is nothing else', async (content, calls) => {
  const chunks = [...content].map((piece) => ({ choices: [{ index: 0, delta: { content: piece } }] }));
  const result = await clientFor('chat_completions', [...chunks, '[DONE]'])
    .stream({ messages: [question], tools: [ls] })
    .result();
  expect(result.toolCalls.map((call) => call.arguments)).toEqual(calls);
  expect([result.text, result.adjustments.length]).toEqual(calls.length ? ['', 1] : [content, 0]);
});

test.each(['abort', 'reset'])('after %s, a stream keeps the text and usage that had arrived', async (ending) => {
  const server = await startServer({ text: ['One', ' two'], fault: ending === 'abort' ? 'stall' : 'reset' });
  onTestFinished(server.close);
  const controller = new AbortController();
  const client = createClient({
    provider: { name: 'own', apiMode: 'anthropic_messages', baseUrl: server.url },
    env: {},
  });
  const stream = client.stream({ model: 'm', messages: [question] }, { signal: controller.signal });
  expect(stream.partial()).toMatchObject({ text: '', usage: {} });
  const error = await (async () => {
    for await (const _ of stream) if (ending === 'abort') controller.abort();
  })().catch((thrown) => thrown);
  const arrived = { text: 'One', message: { role: 'assistant', content: 'One' }, usage: { inputTokens: 10 } };
  expect(stream.partial()).toMatchObject(arrived);
  if (ending === 'reset') expect(error.partial).toMatchObject(arrived);
  else expect(error.name).toBe('AbortError');
});
