import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { applyPartialArg } from './partial-args.js';

const FILTERED = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|MODEL_ARMOR/;
/** The work of the server's own tools, which it needs back. */
const REPLAYED = ['executableCode', 'codeExecutionResult', 'toolCall', 'toolResponse', 'thoughtSignature'];

function toFinishReason(reason: string): FinishReason {
  if (reason === 'STOP') return 'stop';
  if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') return 'length';
  return FILTERED.test(reason) ? 'content_filter' : 'other';
}

function sum(a: unknown, b: unknown): number | undefined {
  return a == null && b == null ? undefined : (asNumber(a) ?? 0) + (asNumber(b) ?? 0);
}

/** A stream is a series of whole responses, each with the next parts. It has a finish reason but no end marker. */
export class GeminiDecoder implements ReplyDecoder {
  #usage: JsonObject = {};
  /** A call whose arguments are arriving in fragments. */
  #open: { index: number; args: JsonObject } | undefined;

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!asObjects(body.candidates).length && !asObject(body.promptFeedback).blockReason) this.sink.fail(body);
    this.event(body);
  }

  event(event: JsonObject): void {
    const candidate = asObject(Array.isArray(event.candidates) && event.candidates[0]);
    if (isObject(event.usageMetadata)) this.#count(event.usageMetadata);
    if (asObject(event.promptFeedback).blockReason) this.sink.finish('content_filter');
    if (candidate.index) return;
    for (const part of asObjects(asObject(candidate.content).parts)) this.#part(part);
    const reason = asString(candidate.finishReason);
    if (reason && reason !== 'FINISH_REASON_UNSPECIFIED') this.sink.finish(toFinishReason(reason));
  }

  #count(latest: JsonObject): void {
    // A report with a total is complete: the counts that it leaves out are zero.
    const usage = latest.totalTokenCount == null ? { ...this.#usage, ...latest } : latest;
    this.#usage = usage;
    this.sink.usage({
      inputTokens: sum(usage.promptTokenCount, usage.toolUsePromptTokenCount),
      // Thoughts lie outside the candidates' count, while cached tokens lie inside the prompt's.
      outputTokens: sum(usage.candidatesTokenCount, usage.thoughtsTokenCount),
      cacheReadTokens: asNumber(usage.cachedContentTokenCount),
      reasoningTokens: asNumber(usage.thoughtsTokenCount),
    });
  }

  #part(part: JsonObject): void {
    const { sink } = this;
    const { text, thoughtSignature } = part;
    if (isObject(part.functionCall)) this.#call(part.functionCall, thoughtSignature);
    else if (typeof text === 'string' && !part.thought) {
      sink.text(text);
      if (thoughtSignature) sink.endText({ thoughtSignature });
    } else {
      sink.reasoning(asString(text));
      if (REPLAYED.some((field) => part[field])) sink.native(part);
    }
  }

  #call(call: JsonObject, thoughtSignature: unknown): void {
    const { sink } = this;
    if (call.name) {
      const data = compact({ thoughtSignature, hasId: call.id ? true : undefined });
      this.#open = {
        index: sink.toolCall(asString(call.id), asString(call.name), data),
        args: { ...asObject(call.args) },
      };
      // The arguments are handed over only once they are whole, so a call that is left without any was cut off.
      sink.abandonToolCall(this.#open.index);
    }
    const open = this.#open;
    if (!open) return;
    for (const fragment of asObjects(call.partialArgs)) {
      sink.hold(asString(fragment.jsonPath).length + asString(fragment.stringValue).length);
      applyPartialArg(open.args, fragment);
    }
    if (call.willContinue) return;
    sink.toolArguments(open.index, replyJson(open.args));
    this.#open = undefined;
  }
}
