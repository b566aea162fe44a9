import { expect, test } from 'vitest';
import { call, partsOf, prompt, setUp, tools } from './setup.js';

const cached = { providerOptions: { anthropic: { cacheControl: { type: 'ephemeral', ttl: '1h' } } } };
const cache_control = { type: 'ephemeral', ttl: '1h' };

async function sent(model, options) {
  const { server, hermes } = await setUp();
  const { warnings } = await call(hermes(model), false, options);
  return { body: server.requests[0].body, warned: warnings.map(({ feature }) => feature) };
}

test("Anthropic's thinking and cache control are honoured, and its other options get a warning", async () => {
  const { body, warned } = await sent('messages:claude-sonnet-4-5', {
    providerOptions: {
      anthropic: { thinking: { type: 'enabled', budgetTokens: 3000 }, speed: 'fast' },
      openai: { reasoningEffort: 'none' },
    },
    prompt: [
      { role: 'system', content: 'Rules', ...cached },
      { ...prompt[0], ...cached },
    ],
    tools: [{ ...tools[0], inputSchema: { type: 'object', properties: {} }, ...cached }],
  });
  expect(body).toMatchObject({
    thinking: { type: 'enabled', budget_tokens: 3000 },
    system: [{ cache_control }],
    messages: [{ content: [{ cache_control }] }],
    tools: [{ cache_control }],
  });
  expect(warned).toEqual(['providerOptions.anthropic.speed', 'providerOptions.openai.reasoningEffort']);
});

test("OpenAI's and Google's options are honoured", async () => {
  const openai = { reasoningEffort: 'low', textVerbosity: 'low', promptCacheKey: 'k', truncation: 'auto' };
  expect(await sent('responses:gpt-5.4', { providerOptions: { openai } })).toMatchObject({
    body: { reasoning: { effort: 'low' }, text: { verbosity: 'low' }, prompt_cache_key: 'k', truncation: 'auto' },
    warned: [],
  });
  const google = {
    thinkingConfig: { thinkingBudget: 2000 },
    responseModalities: ['IMAGE'],
    imageConfig: { aspectRatio: '1:1' },
  };
  expect(await sent('gemini:gemini-2.5-flash', { providerOptions: { google }, temperature: 0 })).toMatchObject({
    body: { generationConfig: { ...google, temperature: 0 } },
    warned: [],
  });
});

const search = {
  type: 'provider',
  id: 'anthropic.web_search_20260209',
  name: 'find',
  args: { allowedDomains: ['a.example'] },
};

test("one vendor's search tool works on the others, and warns where there is none", async () => {
  const allowed_domains = ['a.example'];
  expect((await sent('messages:m', { tools: [search] })).body.tools).toEqual([
    { type: 'web_search_20260209', name: 'web_search', allowed_domains },
  ]);
  expect((await sent('responses:m', { tools: [search] })).body.tools).toEqual([
    { type: 'web_search', filters: { allowed_domains } },
  ]);
  expect((await sent('chat:m', { tools: [search] })).warned).toEqual(['tools[]']);
});

test.each([false, true])('sources, files and executed tools arrive, and go back whole (stream: %s)', async (stream) => {
  const output = [
    {
      type: 'web_search_call',
      id: 'ws',
      action: { type: 'search', query: 'q', sources: [{ url: 'https://a.example/' }] },
    },
    { type: 'image_generation_call', id: 'ig', status: 'completed', result: 'iVBORw0K' },
  ];
  const { server, hermes } = await setUp({ body: { id: 'r', output } });
  const model = hermes('responses:m');
  const options = { prompt, tools: [search] };
  const parts = stream ? await partsOf(model.doStream(options)) : (await model.doGenerate(options)).content;
  expect(parts).toEqual(
    expect.arrayContaining(
      [
        { type: 'tool-call', toolCallId: 'ws', toolName: 'find', providerExecuted: true },
        { type: 'tool-result', toolCallId: 'ws' },
        { type: 'source', url: 'https://a.example/' },
        { type: 'file', mediaType: 'image/png', data: 'iVBORw0K' },
      ].map((part) => expect.objectContaining(part)),
    ),
  );
  const providerOptions = parts.find(
    (part) => part.type.startsWith('reasoning') && part.providerMetadata,
  ).providerMetadata;
  const content = [parts.find(({ type }) => type === 'file'), { type: 'reasoning', text: '', providerOptions }];
  const { warnings } = await model.doGenerate({ prompt: [...prompt, { role: 'assistant', content }, ...prompt] });
  expect([server.requests[1].body.input.slice(1, 3), warnings]).toEqual([output, []]);
});

test('a kind of reasoning summary is sent, or else warned of', async () => {
  const providerOptions = { openai: { reasoningSummary: 'detailed' } };
  expect(await sent('responses:gpt-5.4', { providerOptions })).toMatchObject({
    body: { reasoning: { summary: 'detailed' } },
    warned: [],
  });
  expect((await sent('messages:m', { providerOptions })).warned).toContain('reasoning.summary');
});
