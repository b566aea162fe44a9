import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { STRING, stringValue } from '../delta-pattern.js';
import { EventParser } from '../event-parser.js';
import { Grounding } from './grounding.js';
import { OtherCandidates } from './other-candidates.js';
import { applyPartialArg } from './partial-args.js';
import { addServerPart, toLogprobs } from './server-parts.js';

const FILTERED = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|MODEL_ARMOR/;
/** Fields that say something about a part, and are no content themselves. */
const ABOUT_PART = /^(text|thought|thoughtSignature|mediaResolution)$|Metadata$/;

/** A candidate that is only text. What follows it in the event is captured too. */
const PLAIN_TEXT = new RegExp(
  `^\\{"candidates": ?\\[\\{"content": ?\\{(?:"role": ?"model",)?"parts": ?\\[\\{"text": ?"${STRING}"\\}\\]` +
    '(?:,"role": ?"model")?\\}(?:,"index": ?0)?\\}\\](?:,(".*)|\\})$',
);

function toFinishReason(reason: string): FinishReason {
  if (reason === 'STOP') return 'stop';
  if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') return 'length';
  return FILTERED.test(reason) ? 'content_filter' : 'other';
}

function holdsMore(part: JsonObject): boolean {
  for (const field in part) if (field !== 'text' && part[field] != null && !ABOUT_PART.test(field)) return true;
  return false;
}

function blockedCategories({ safetyRatings }: JsonObject): string {
  return asObjects(safetyRatings)
    .flatMap(({ blocked, category }) => (blocked ? asString(category) : []))
    .join(', ');
}

function sum(a: unknown, b: unknown): number | undefined {
  return a == null && b == null ? undefined : (asNumber(a) ?? 0) + (asNumber(b) ?? 0);
}

/** A stream is a series of whole responses, each with the next parts. It has a finish reason but no end marker. */
export class GeminiDecoder implements ReplyDecoder {
  #usage: JsonObject = {};
  /** A call whose arguments are arriving in fragments. */
  #open: { index: number; args: JsonObject } | undefined;
  #grounding: Grounding | undefined;
  #others: OtherCandidates | undefined;
  #showedSearch = false;
  #stopped = false;
  #answered = false;
  /** What followed the candidate in the latest plain event. The next often repeats it. */
  #rest: string | undefined;
  readonly #rests = new EventParser();

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!asObjects(body.candidates).length && !asObject(body.promptFeedback).blockReason) this.sink.fail(body);
    this.event(body);
    this.close();
  }

  event(event: JsonObject): void {
    const { sink } = this;
    this.#rest = undefined;
    this.#describe(event);
    const { blockReason, blockReasonMessage } = asObject(event.promptFeedback);
    if (blockReason) {
      sink.finish('content_filter', asString(blockReason));
      sink.describe({ detail: blockReasonMessage });
    }
    const candidates = asObjects(event.candidates);
    for (const [position, candidate] of candidates.entries()) {
      // An index of 0 is left out, so only the position tells apart candidates of which none has one.
      const index = candidate.index ?? (candidates[0]?.index ? 0 : position);
      if (index) {
        this.#others ??= new OtherCandidates(sink);
        this.#others.add(index, candidate);
      } else this.#candidate(candidate);
    }
  }

  #candidate(candidate: JsonObject): void {
    const { sink } = this;
    asObjects(asObject(candidate.content).parts).forEach((part, i) => {
      // Only an event's first part continues the last event.
      if (i) sink.endPart();
      this.#part(part);
    });
    if (candidate.groundingMetadata || candidate.urlContextMetadata || candidate.citationMetadata) {
      this.#grounding ??= new Grounding(sink);
      this.#grounding.add(candidate);
    }
    if (isObject(candidate.logprobsResult)) sink.logprobs(toLogprobs(candidate.logprobsResult));
    const reason = asString(candidate.finishReason);
    if (!reason || reason === 'FINISH_REASON_UNSPECIFIED') return;
    sink.finish(toFinishReason(reason), reason);
    this.#stopped = reason === 'STOP';
    if (!this.#stopped) sink.describe({ detail: candidate.finishMessage ?? blockedCategories(candidate) });
  }

  shortcut(data: string): boolean {
    const match = PLAIN_TEXT.exec(data);
    if (!match) return false;
    const [, text = '', rest] = match;
    if (rest !== undefined && rest !== this.#rest) {
      const json = `{${rest}`;
      const event = this.#rests.repeat(json) ?? this.#rests.parse(json);
      if (!isObject(event) || event.candidates || event.error || event.promptFeedback) return false;
      this.#rest = rest;
      this.#describe(event);
    }
    this.#answered ||= text !== '';
    this.sink.text(stringValue(text));
    return true;
  }

  #describe({ responseId: id, modelVersion: model, usageMetadata }: JsonObject): void {
    this.sink.describe({ id, model });
    if (isObject(usageMetadata)) this.#count(usageMetadata);
  }

  close(): void {
    this.#grounding?.close(this.#showedSearch);
    this.#others?.close();
    // Gemini leaves out a count of zero, which marks an empty reply as a failure.
    const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = this.#usage;
    if (this.#stopped && !this.#answered && promptTokenCount && !candidatesTokenCount && !thoughtsTokenCount)
      this.sink.usage({ outputTokens: 0 });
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
    const more = holdsMore(part);
    this.#answered ||= more || Boolean(text);
    if (isObject(part.functionCall)) {
      this.#call(part.functionCall, thoughtSignature);
      return;
    }
    const isText = typeof text === 'string' && !part.thought;
    if (isText) sink.text(text);
    else sink.reasoning(asString(text));
    if (more) {
      this.#showedSearch ||= /SEARCH/.test(asString(asObject(part.toolCall).toolType));
      addServerPart(part, sink);
      const { text: _, ...rest } = part;
      sink.native(rest);
    } else if (thoughtSignature && isText) sink.endText({ thoughtSignature });
    else if (thoughtSignature) sink.native(part);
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
