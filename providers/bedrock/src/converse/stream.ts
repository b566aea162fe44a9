import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import type { ReplyDecoder, ReplySink } from '@hermes/provider-core/protocol';
import { type Frame, frameReader } from './frames.js';
import { decodeStop, decodeUsage, keepReasoning, startToolCall } from './response.js';

/** The status that each exception has outside a stream. Any other counts as the server's fault. */
const STATUSES = new Map([
  ['validationexception', 400],
  ['accessdeniedexception', 403],
  ['resourcenotfoundexception', 404],
  ['modeltimeoutexception', 408],
  ['throttlingexception', 429],
  ['serviceunavailableexception', 503],
]);

function fail({ headers, payload }: Frame, sink: ReplySink): never {
  const body = asObject(parseJson(payload));
  const code = asString((headers[':exception-type'] ?? headers[':error-code'] ?? headers[':event-type'])?.value);
  const words = body.message ?? body.Message ?? body.originalMessage ?? headers[':error-message']?.value;
  const status = STATUSES.get(code.toLowerCase()) ?? asNumber(body.originalStatusCode) ?? 500;
  return sink.fail({ message: asString(words) || payload || code, code }, status);
}

/** Fragments are encoded one by one, so their text cannot simply be joined. */
function joinBase64(pieces: string[]): string {
  if (pieces.length < 2) return pieces[0] ?? '';
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'base64'))).toString('base64');
}

export function streamDecoder(sink: ReplySink): Pick<ReplyDecoder, 'bytes' | 'close'> {
  /** The index of the call in each content block. */
  const calls = new Map<unknown, number | undefined>();
  /** The calls whose arguments have begun, and whose block has not stopped. */
  const unclosed = new Set<number | undefined>();
  let stopped = false;
  let thought: { block: unknown; text: string; signature: string; redacted: string[] } | undefined;

  function endThought(): void {
    if (thought) keepReasoning(thought.text, thought.signature, joinBase64(thought.redacted), sink);
    thought = undefined;
  }

  function think(block: unknown, delta: JsonObject): void {
    if (thought?.block !== block) endThought();
    thought ??= { block, text: '', signature: '', redacted: [] };
    const text = asString(delta.text);
    const signature = asString(delta.signature);
    const redacted = asString(delta.redactedContent);
    sink.hold(signature.length + redacted.length);
    if (text) sink.reasoning(text);
    thought.text += text;
    thought.signature += signature;
    if (redacted) thought.redacted.push(redacted);
  }

  function decodeDelta({ contentBlockIndex: block, delta }: JsonObject): void {
    const { text, toolUse, reasoningContent } = asObject(delta);
    if (isObject(reasoningContent)) {
      think(block, reasoningContent);
    } else if (text) {
      endThought();
      sink.text(asString(text));
    } else if (isObject(toolUse)) {
      if (!calls.has(block))
        throw new ProviderError('invalid_response', 'The stream continues a call that it never began.');
      const call = calls.get(block);
      if (call !== undefined) sink.toolArguments(call, asString(toolUse.input));
      if (toolUse.input) unclosed.add(call);
    }
  }

  function startBlock({ contentBlockIndex: block, start }: JsonObject): void {
    endThought();
    sink.hold(1);
    calls.set(block, startToolCall(asObject(start).toolUse, sink));
  }

  function stopBlock({ contentBlockIndex: block }: JsonObject): void {
    endThought();
    unclosed.delete(calls.get(block));
  }

  function stopMessage(event: JsonObject): void {
    endThought();
    // With a stop reason, a call that has no fragment is one that takes no arguments.
    for (const call of event.stopReason ? unclosed : calls.values()) if (call !== undefined) sink.abandonToolCall(call);
    unclosed.clear();
    decodeStop(event, sink);
    stopped = true;
  }

  function decodeMetadata(event: JsonObject): void {
    decodeUsage(event, sink);
    if (stopped) sink.end();
  }

  const handlers = new Map<string, (event: JsonObject) => void>([
    ['contentBlockStart', startBlock],
    ['contentBlockDelta', decodeDelta],
    ['contentBlockStop', stopBlock],
    ['messageStop', stopMessage],
    ['metadata', decodeMetadata],
  ]);

  return frameReader((frame) => {
    const kind = frame.headers[':message-type']?.value;
    const type = asString(frame.headers[':event-type']?.value);
    if (kind === 'exception' || kind === 'error' || type.endsWith('Exception')) fail(frame, sink);
    const handle = handlers.get(type);
    if (!handle) return;
    const event = parseJson(frame.payload);
    if (!isObject(event))
      throw new ProviderError('invalid_response', `The stream holds a ${type} event that is not JSON.`);
    handle(event);
  });
}
