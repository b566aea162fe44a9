import type { LanguageModelV3StreamPart, SharedV3ProviderMetadata } from '@ai-sdk/provider';
import type { ChatResult, StreamEvent } from '@hermes/provider-core';
import { toSdkError } from './errors.js';
import { toFinish, toResponse, toToolCalls, toUsage } from './result.js';
import { signatureMetadata } from './signatures.js';
import { type SdkTools, toExecutedTool, toSdkFile, toSdkSource } from './vendor-content.js';

type Kind = 'text' | 'reasoning';

/** Turns one reply's events into the AI SDK's stream parts, which come in blocks with a start and an end. */
export class PartWriter {
  readonly #emit: (part: LanguageModelV3StreamPart) => void;
  #open: { kind: Kind; id: string } | undefined;
  #blocks = 0;
  /** The id under which each call was announced. */
  readonly #ids = new Map<number, string>();
  /** The arguments of calls whose name has yet to come. */
  readonly #unnamed = new Map<number, string>();

  readonly #tools: SdkTools;

  constructor(emit: (part: LanguageModelV3StreamPart) => void, tools: SdkTools) {
    this.#tools = tools;
    this.#emit = emit;
  }

  #enter(kind: Kind): string {
    if (this.#open?.kind === kind) return this.#open.id;
    this.#leave();
    const id = `${kind}-${this.#blocks++}`;
    this.#open = { kind, id };
    this.#emit({ type: `${kind}-start`, id });
    return id;
  }

  #leave(providerMetadata?: SharedV3ProviderMetadata): void {
    if (this.#open) this.#emit({ type: `${this.#open.kind}-end`, id: this.#open.id, providerMetadata });
    this.#open = undefined;
  }

  #leaveAll(providerMetadata?: SharedV3ProviderMetadata): void {
    this.#leave(providerMetadata);
    for (const id of this.#ids.values()) this.#emit({ type: 'tool-input-end', id });
  }

  #toolInput({ index, id: given, name, delta: fresh }: Extract<StreamEvent, { type: 'tool_call_delta' }>): void {
    let id = this.#ids.get(index);
    let delta = fresh;
    if (id === undefined) {
      delta = (this.#unnamed.get(index) ?? '') + fresh;
      this.#unnamed.set(index, delta);
      if (!name) return;
      id = given;
      this.#ids.set(index, id);
      this.#leave();
      this.#emit({ type: 'tool-input-start', id, toolName: name });
    }
    if (delta) this.#emit({ type: 'tool-input-delta', id, delta });
  }

  event(event: StreamEvent): void {
    if (event.type === 'text') this.#emit({ type: 'text-delta', id: this.#enter('text'), delta: event.text });
    else if (event.type === 'reasoning')
      this.#emit({ type: 'reasoning-delta', id: this.#enter('reasoning'), delta: event.text });
    else if (event.type === 'tool_call_delta') this.#toolInput(event);
    else if (event.type === 'source') this.#emit(toSdkSource(event));
    else if (event.type === 'media' || event.type === 'vendor_tool') {
      this.#leave();
      for (const part of event.type === 'media' ? [toSdkFile(event)] : toExecutedTool(event, this.#tools))
        this.#emit(part);
    }
  }

  /** Signatures are known only at the end, so they go on the first call, or else on the last block. */
  end(result: ChatResult): void {
    const calls = toToolCalls(result, this.#ids);
    const signatures = calls.length ? undefined : signatureMetadata(result.message);
    // The SDK keeps empty reasoning in its history, but not empty text.
    if (signatures && !this.#open) this.#enter('reasoning');
    this.#leaveAll(signatures);
    for (const call of calls) this.#emit(call);
    this.#emit({ type: 'response-metadata', ...toResponse(result) });
    this.#emit({ type: 'finish', ...toFinish(result) });
  }

  /** Ends a reply that broke off. None of its calls is passed on. */
  fail(error: unknown, partial: ChatResult | undefined): void {
    this.#leaveAll();
    this.#emit({ type: 'error', error: toSdkError(error) });
    this.#emit({
      type: 'finish',
      finishReason: { unified: 'error', raw: undefined },
      usage: toUsage(partial?.usage ?? {}),
    });
  }
}
