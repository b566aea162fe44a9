import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import { joinBase64, type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { type Frame, frameReader } from './frames.js';
import { addServerBlock, decodeStop, decodeUsage, endText, keepReasoning, startToolCall } from './response.js';
import { joinBlock } from './server-block.js';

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

export function streamDecoder(sink: ReplySink): Pick<ReplyDecoder, 'bytes' | 'close'> {
  /** The index of the call in each content block. */
  const calls = new Map<unknown, number | undefined>();
  /** The calls whose arguments have begun, and whose block has not stopped. */
  const unclosed = new Set<number | undefined>();
  let stopped = false;
  let thought: { block: unknown; text: string; signature: string; redacted: string[] } | undefined;
  /** The latest text. Citations with no text of their own belong to it. */
  let prose: { block: unknown; start: number; citations: JsonObject[]; textless?: boolean; ended?: true } | undefined;
  /** Blocks of the server's own that are still arriving, by index. */
  const others = new Map<unknown, { start: JsonObject; deltas: JsonObject[] }>();

  function endProse(): void {
    if (!prose || prose.ended) return;
    endText(prose.start, prose.citations, !prose.textless, sink);
    prose.ended = true;
  }

  function write(block: unknown, text: string): void {
    endThought();
    if (!prose || prose.ended || prose.block !== block) {
      endProse();
      prose = { block, start: sink.written().length, citations: [] };
    } else if (prose.textless) {
      // A citation may come before the text of its block.
      prose.start = sink.written().length;
      prose.textless = false;
    }
    sink.text(text);
  }

  function cite(block: unknown, citation: JsonObject): void {
    sink.hold(replyJson(citation).length);
    if (prose?.block !== block) endProse();
    if (!prose || prose.ended) prose = { block, start: prose?.start ?? 0, citations: [], textless: true };
    prose.citations.push(citation);
  }

  function endOther(block: unknown): void {
    const other = others.get(block);
    others.delete(block);
    if (other) addServerBlock(joinBlock(other.start, other.deltas), sink);
  }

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
    const { text, toolUse, reasoningContent, citation } = asObject(delta);
    if (isObject(reasoningContent)) {
      think(block, reasoningContent);
    } else if (text) {
      write(block, asString(text));
    } else if (isObject(citation)) {
      cite(block, citation);
    } else if (isObject(toolUse) && !others.has(block)) {
      if (!calls.has(block))
        throw new ProviderError('invalid_response', 'The stream continues a call that it never began.');
      const call = calls.get(block);
      if (call !== undefined) sink.toolArguments(call, asString(toolUse.input));
      if (toolUse.input) unclosed.add(call);
    } else if (isObject(delta) && text === undefined && Object.keys(delta).length) {
      const other = others.get(block) ?? { start: {}, deltas: [] };
      sink.hold(replyJson(delta).length);
      others.set(block, other);
      other.deltas.push(delta);
    }
  }

  function startBlock({ contentBlockIndex: block, start }: JsonObject): void {
    endThought();
    endProse();
    const opened = asObject(start);
    sink.hold(replyJson(opened).length);
    const call = startToolCall(opened.toolUse, sink);
    if (call !== undefined) calls.set(block, call);
    else if (Object.keys(opened).some((kind) => !/^(text|reasoningContent)$/.test(kind)))
      others.set(block, { start: opened, deltas: [] });
  }

  function stopBlock({ contentBlockIndex: block }: JsonObject): void {
    endThought();
    endProse();
    endOther(block);
    unclosed.delete(calls.get(block));
  }

  function stopMessage(event: JsonObject): void {
    endThought();
    endProse();
    for (const block of others.keys()) endOther(block);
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
