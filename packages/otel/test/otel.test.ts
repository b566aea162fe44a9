import { otel } from '@hermes/provider-otel';
import { context, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calls, collect, setUp, tool } from '../../client/test/support.js';

const request = { model: 'm', messages: [{ role: 'user', content: 'PRIVATE' }], temperature: 0.5 };
const busy = { status: 503, error: 'PRIVATE is too much', headers: { 'retry-after': '0' } };

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

async function traced(replies, options = {}) {
  const exporter = new InMemorySpanExporter();
  const tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const reader = new Reader();
  const middleware = [otel({ tracerProvider, meterProvider: new MeterProvider({ readers: [reader] }), ...options })];
  const { client } = await setUp(replies, {}, { middleware, apiKey: 'sk-secret-key' });
  const spans = () => exporter.getFinishedSpans();
  const parentOf = (span) => spans().find((one) => one.spanContext().spanId === span.parentSpanContext?.spanId);
  const pathOf = (span) => (parentOf(span) ? `${pathOf(parentOf(span))} > ${span.name}` : span.name);
  async function points(name) {
    const { metrics } = (await reader.collect()).resourceMetrics.scopeMetrics[0];
    return metrics.find(({ descriptor }) => descriptor.name === `gen_ai.client.${name}`)?.dataPoints ?? [];
  }
  const recorded = () => JSON.stringify(spans().map(({ attributes, status, events }) => [attributes, status, events]));
  return { client, spans, points, recorded, tracerProvider, paths: () => spans().map(pathOf) };
}

test('a run has spans for its steps, attempts and tools, with no content and no key', async () => {
  const { client, spans, paths, points, recorded } = await traced([busy, calls('get', 'fail'), 'PRIVATE']);
  const tools = [tool('get', () => 'PRIVATE'), tool('fail', () => Promise.reject(new TypeError('PRIVATE')))];
  await client.run({ ...request, tools });
  const [attempt, step] = ['invoke_agent > chat m > attempt acme', 'invoke_agent > chat m'];
  const executed = ['get', 'fail'].map((name) => `invoke_agent > execute_tool ${name}`);
  expect(paths()).toEqual([attempt, attempt, step, ...executed, attempt, step, 'invoke_agent']);
  expect(spans().flatMap(({ attributes }) => attributes['error.type'] ?? [])).toEqual(['overloaded', 'TypeError']);
  expect(spans()[2].attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'acme',
    'gen_ai.request.model': 'm',
    'gen_ai.request.temperature': 0.5,
    'gen_ai.response.finish_reasons': ['tool_calls'],
    'gen_ai.usage.input_tokens': 10,
    'server.address': '127.0.0.1',
  });
  expect(recorded()).not.toMatch(/PRIVATE|sk-secret/);
  const tokens = await points('token.usage');
  expect(tokens.map(({ attributes, value }) => [attributes['gen_ai.token.type'], value.sum])).toEqual([
    ['input', 20],
    ['output', 10],
  ]);
});

test('recordContent adds prompts, replies and the values of tools', async () => {
  const { client, spans } = await traced([calls('get'), 'Done'], { recordContent: true });
  await client.run({ ...request, tools: [tool('get', () => ({ id: 1n }))] });
  const [, { attributes: step }, { attributes: executed }] = spans();
  expect(JSON.parse(step['gen_ai.input.messages'])).toEqual([
    { role: 'user', parts: [{ type: 'text', content: 'PRIVATE' }] },
  ]);
  expect(JSON.parse(step['gen_ai.output.messages'])[0].parts).toEqual([
    { type: 'tool_call', id: 'get', name: 'get', arguments: {} },
  ]);
  expect(executed['gen_ai.tool.call.result']).toBe('{"id":"1"}');
});

test('only a stream has a time to its first chunk', async () => {
  const { client, points } = await traced(['{}']);
  await client.chat(request);
  expect(await points('operation.time_to_first_chunk')).toEqual([]);
  await collect(client.stream(request));
  await collect(client.object({ ...request, schema: { type: 'object' }, stream: true }));
  expect((await points('operation.time_to_first_chunk'))[0].value.count).toBe(2);
  expect((await points('operation.duration'))[0].value.count).toBe(3);
});

test('spans end when a call fails, a stream is left or a tool never returns', async () => {
  const stalls = { text: 'one two three', fault: 'stall', at: 'end' };
  const { client, spans, points } = await traced([{ status: 400, error: 'No' }, stalls, calls('hang'), 'Done']);
  await expect(client.chat(request)).rejects.toThrow('No');
  for await (const _ of client.stream(request)) break;
  await client.run({ ...request, tools: [tool('hang', () => new Promise(() => {}), { timeoutMs: 1 })] });
  await vi.waitUntil(() => spans().length === 10, { interval: 1 });
  expect(spans().find(({ name }) => name === 'execute_tool hang').attributes['error.type']).toBe('TimeoutError');
  const failures = (await points('operation.duration')).flatMap(({ attributes }) => attributes['error.type'] ?? []);
  expect(failures).toEqual(['bad_request', 'aborted']);
});

test("with a context manager, spans nest within the application's and around its tools'", async () => {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  onTestFinished(() => context.disable());
  const { client, paths, tracerProvider } = await traced([calls('get'), 'Done']);
  const tracer = tracerProvider.getTracer('app');
  const outer = tracer.startSpan('request');
  const tools = [tool('get', () => tracer.startSpan('query').end())];
  await context.with(trace.setSpan(context.active(), outer), () => client.run({ ...request, tools }));
  outer.end();
  expect(paths()).toContain('request > invoke_agent > execute_tool get > query');
});
