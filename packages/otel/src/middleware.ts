import type { AttemptInfo, CallInfo, Middleware, ToolInfo } from '@hermes/provider-client';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import {
  type Attributes,
  type Context,
  context,
  type MeterProvider,
  metrics,
  type Span,
  SpanKind,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from '@opentelemetry/api';
import {
  errorType,
  operationName,
  requestAttributes,
  responseAttributes,
  SCHEMA_URL,
  targetAttributes,
  usageAttributes,
} from './attributes.js';
import { inputAttributes, outputAttributes, toText } from './content.js';
import { instrumentsOf, SCOPE } from './instruments.js';

export interface OtelOptions {
  /** Record prompts, replies, tools' arguments and results, and error messages, which may quote them. Default: false. */
  recordContent?: boolean;
  /** Default: the global one. */
  tracerProvider?: TracerProvider;
  /** Default: the global one. */
  meterProvider?: MeterProvider;
}

/** A call that has not ended. */
interface OpenCall {
  span: Span;
  scope: Context;
  began: number;
  /** The attributes of its metrics, which all have few values. */
  labels: Attributes;
  attempts: number;
  firstChunkSeconds?: number;
}

const secondsSince = (began: number): number => (performance.now() - began) / 1000;

/**
 * Middleware that traces each call, attempt and tool, and measures duration, time to first chunk and tokens.
 * @example
 * const client = createClient({ middleware: [otel()] });
 */
export function otel(options: OtelOptions = {}): Middleware {
  const { recordContent = false, tracerProvider = trace.getTracerProvider(), meterProvider, ...unknown } = options;
  const [stray] = Object.keys(unknown);
  if (stray)
    throw new TypeError(`otel has no option ${stray}. It takes recordContent, tracerProvider and meterProvider.`);
  const tracer = tracerProvider.getTracer(SCOPE, undefined, { schemaUrl: SCHEMA_URL });
  const calls = new Map<string | undefined, OpenCall>();

  /** The parent is found by id, so that spans nest even where no context manager is installed. */
  function start(name: string, kind: SpanKind, attributes: Attributes, parentId: string | undefined): [Span, Context] {
    const parent = calls.get(parentId)?.scope ?? context.active();
    const span = tracer.startSpan(name, { kind, attributes }, parent);
    return [span, trace.setSpan(parent, span)];
  }

  function markFailed(span: Span, error: unknown, type = errorType(error)): void {
    span.setAttribute('error.type', type);
    span.setStatus({ code: SpanStatusCode.ERROR, message: recordContent ? messageOf(error) : type });
  }

  function finish({ operation }: CallInfo, open: OpenCall, result: JsonObject, failure?: string): void {
    const { span, began, firstChunkSeconds } = open;
    const response = responseAttributes(result);
    const labels = { ...open.labels, ...targetAttributes(result) };
    span.setAttributes({ ...labels, ...response, ...usageAttributes(result.usage) });
    if (recordContent) span.setAttributes(outputAttributes(result));
    if (response['gen_ai.response.model']) labels['gen_ai.response.model'] = response['gen_ai.response.model'];

    const { duration, firstChunk, tokens } = instrumentsOf(meterProvider ?? metrics.getMeterProvider());
    duration.record(secondsSince(began), failure ? { ...labels, 'error.type': failure } : labels);
    // The steps of a run have been measured already.
    if (operation !== 'run') {
      const model = labels['gen_ai.request.model'];
      if (model) span.updateName(`${labels['gen_ai.operation.name']} ${model}`);
      if (firstChunkSeconds !== undefined) {
        span.setAttribute('gen_ai.response.time_to_first_chunk', firstChunkSeconds);
        firstChunk.record(firstChunkSeconds, labels);
      }
      for (const type of ['input', 'output']) {
        const count = asObject(result.usage)[`${type}Tokens`];
        if (typeof count === 'number') tokens.record(count, { ...labels, 'gen_ai.token.type': type });
      }
    }
    span.end();
  }

  async function call(info: CallInfo, next: () => Promise<JsonObject>): Promise<JsonObject> {
    const name = operationName(info);
    const labels = { 'gen_ai.operation.name': name };
    const attributes = { ...labels, ...targetAttributes({ model: info.request.model }), ...requestAttributes(info) };
    const kind = info.operation === 'run' ? SpanKind.INTERNAL : SpanKind.CLIENT;
    const [span, scope] = start(name, kind, attributes, info.parentId);
    if (recordContent && span.isRecording()) span.setAttributes(inputAttributes(info.request));
    const open: OpenCall = { span, scope, began: performance.now(), labels, attempts: 0 };
    calls.set(info.id, open);
    try {
      const result = await context.with(scope, next);
      finish(info, open, result);
      return result;
    } catch (error) {
      const type = info.signal.aborted ? 'aborted' : errorType(error);
      markFailed(span, error, type);
      // What arrived before the failure has been billed.
      const { partial, usage = partial?.usage } = error instanceof ProviderError ? error : {};
      finish(info, open, { ...partial, usage }, type);
      throw error;
    } finally {
      calls.delete(info.id);
    }
  }

  async function attempt(info: AttemptInfo, next: () => Promise<JsonObject>): Promise<JsonObject> {
    const target = targetAttributes(info);
    const open = calls.get(info.id);
    if (open) Object.assign(open.labels, target);
    const attributes = { ...target, 'hermes.attempt': open && ++open.attempts };
    const [span, scope] = start(`attempt ${info.provider}`, SpanKind.CLIENT, attributes, info.id);
    try {
      return await context.with(scope, next);
    } catch (error) {
      markFailed(span, error);
      if (error instanceof ProviderError && error.status) span.setAttribute('http.response.status_code', error.status);
      throw error;
    } finally {
      span.end();
    }
  }

  async function tool(info: ToolInfo, next: () => Promise<unknown>): Promise<unknown> {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': info.name,
      'gen_ai.tool.call.id': info.toolCallId,
      'gen_ai.tool.type': 'function',
      ...(recordContent && { 'gen_ai.tool.call.arguments': toText(info.arguments) }),
    };
    const [span, scope] = start(`execute_tool ${info.name}`, SpanKind.INTERNAL, attributes, info.id);
    try {
      const result = await context.with(scope, next);
      if (recordContent) span.setAttribute('gen_ai.tool.call.result', toText(result));
      return result;
    } catch (error) {
      markFailed(span, error);
      throw error;
    } finally {
      span.end();
    }
  }

  return {
    call: (info, next) => call(info, () => next()),
    attempt,
    tool,
    event(_, { id }) {
      const open = calls.get(id);
      if (open) open.firstChunkSeconds ??= secondsSince(open.began);
    },
  };
}
