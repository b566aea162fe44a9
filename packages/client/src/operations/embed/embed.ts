import { type JsonObject, ProviderError } from '@hermes/provider-core';
import type { Attempt } from '../../attempt/attempt.js';
import { adjuster } from '../../call/adjustments.js';
import { observe } from '../../call/middleware.js';
import { baseName, execute } from '../../recovery/execute.js';
import { COUNT, checkRequest, checkTexts, type FieldRule } from '../codecs/check.js';
import { chooseCodec } from '../codecs/choose.js';
import { CodecRunner } from '../codecs/runner.js';
import type { EmbedRequest, EmbedResult, Invocation, OperationResult } from '../codecs/types.js';
import { addUp } from '../totals.js';
import { Backlog, type Range } from './backlog.js';
import { givingWay, isThrottled, mayBlameTexts } from './refusals.js';
import { checkedVectors } from './vectors.js';

const BATCH_SIZE = 1024;
const CONCURRENCY = 10;
const INPUT_TYPE: FieldRule = ["'query' or 'document'", (value) => value === 'query' || value === 'document'];

/**
 * One call's batches. A batch that is refused is sent again in halves. That finds the host's own limit if the batch was
 * too large, and otherwise ends at the one text that is at fault.
 */
class Embedding {
  readonly #backlog: Backlog;
  readonly #vectors: number[][];
  readonly #refusedFields = new Set<string>();
  #total: OperationResult | undefined;
  #length: number | undefined;
  #done = 0;
  #running = 0;
  #concurrency = 1;
  #mostTexts: number;
  /** The model of the first batch, once there is more than one. */
  #model: string | undefined;
  #halved = false;
  /** The most batches in flight, once the host has said to slow down. */
  #ceiling = Infinity;
  /** What ends the call, with the index of the text that was refused on its own. */
  #failure: { error: unknown; index?: number } | undefined;
  #settle = (): void => {};

  constructor(
    private readonly invocation: Invocation,
    private readonly request: Omit<EmbedRequest, 'input'>,
    private readonly texts: string[],
  ) {
    this.#backlog = new Backlog(texts);
    this.#vectors = new Array(texts.length);
    this.#mostTexts = invocation.batchSize ?? Infinity;
  }

  async run(): Promise<EmbedResult> {
    await new Promise<void>((resolve) => {
      this.#settle = resolve;
      this.#fill();
    });
    if (this.#failure) throw this.#explained(this.#failure);
    return { embeddings: this.#vectors, ...(this.#total as OperationResult) };
  }

  /**
   * After a text is refused, those before it are still finished, so that the first bad one is named. If the very first
   * is refused, the second shows whether the text or the request is at fault.
   */
  #wants(start: number): boolean {
    if (!this.#failure) return true;
    const { index } = this.#failure;
    return index !== undefined && (start < index || (start === 1 && this.#done === 0));
  }

  /** Starts as many batches as may run. While the host has refused all and taken none, that is one. */
  #fill(): void {
    const limit = this.#halved && this.#done === 0 ? 1 : Math.min(this.#concurrency, this.#ceiling);
    while (this.#running < limit && this.#backlog.next !== undefined && this.#wants(this.#backlog.next)) {
      this.#running++;
      void this.#embed(this.#backlog.take());
    }
    if (this.#running === 0) this.#settle();
  }

  async #embed(range: Range): Promise<void> {
    const { state, call, onProgress } = this.invocation;
    const ceiling = this.#ceiling;
    try {
      const result = await execute(state, call, {
        model: this.request.model,
        // Vectors from two models cannot be compared, so only another host of the same model may stand in.
        sameModel: true,
        takesModel: (model) => this.#model === undefined || baseName(model) === this.#model,
        run: (attempt) => this.#attempt(attempt, range),
        giveWay: givingWay(this.#refusedFields),
      });
      let at = range.start;
      for (const vector of result.embeddings) this.#vectors[at++] = vector;
      this.#total = addUp(this.#total, result);
      this.#done += range.end - range.start;
      observe(() => onProgress?.({ done: this.#done, total: this.texts.length }));
    } catch (error) {
      if (this.#slowsDown(error, ceiling)) this.#backlog.giveBack(range);
      else this.#noteFailure(error, range);
    }
    this.#running--;
    this.#fill();
  }

  async #attempt(attempt: Attempt, range: Range): Promise<EmbedResult> {
    const { model: _, extra_body, ...fields } = this.request;
    const codec = await chooseCodec(attempt, 'embed');
    const most = Math.min(this.#mostTexts, this.invocation.batchSize ?? (codec.batchSize || BATCH_SIZE));
    this.#backlog.trim(range, most, codec.batchCharacters);
    if (range.end - range.start < this.texts.length) this.#model ??= baseName(attempt.model);
    this.#concurrency = attempt.state.options.maxConcurrency ?? codec.concurrency ?? CONCURRENCY;
    this.#fill();

    const input = this.texts.slice(range.start, range.end);
    const runner = new CodecRunner(attempt, codec, { extraBody: extra_body, omit: this.#refusedFields });
    const result = await runner.run(codec, { ...fields, input });
    const embeddings = checkedVectors(result.embeddings, input.length, this.#length);
    this.#length = embeddings[0]?.length;
    if (fields.dimensions && fields.dimensions !== this.#length)
      adjuster(result.adjustments, result.provider)('dimensions', 'changed', `the vectors have ${this.#length}`);
    return { ...result, embeddings };
  }

  /** A batch that stays throttled beside others is sent again with fewer in flight. `ceiling` is that of its start. */
  #slowsDown(error: unknown, ceiling: number): boolean {
    const inFlight = Math.min(ceiling, this.#concurrency);
    const isOneOfMany = inFlight > 1 && this.#model !== undefined;
    if (!isOneOfMany || this.invocation.state.options.maxRetries === 0 || !isThrottled(error)) return false;
    this.#ceiling = Math.min(this.#ceiling, inFlight >> 2 || 1);
    return true;
  }

  #noteFailure(error: unknown, { start, end }: Range): void {
    const { extra_body, model: _, ...fields } = this.request;
    const settings = ['dimension', 'input_type', ...Object.keys({ ...fields, ...extra_body })];
    if (!mayBlameTexts(error, settings)) this.#failure ??= { error };
    else if (end - start > 1) {
      this.#halved = true;
      this.#mostTexts = Math.min(this.#mostTexts, Math.ceil((end - start) / 2));
      this.#backlog.giveBack({ start, end });
    } else if (start < (this.#failure ? (this.#failure.index ?? 0) : Infinity)) this.#failure = { error, index: start };
  }

  #explained({ error, index }: { error: unknown; index?: number }): unknown {
    const { lifetime } = this.invocation.call;
    if (lifetime.cancelled) return lifetime.reason;
    if (!(error instanceof ProviderError)) return error;
    if (index !== undefined && (this.#done > 0 || error.kind !== 'bad_request')) {
      error.inputIndex = index;
      if (this.texts.length > 1) error.message = `input[${index}] was refused: ${error.message}`;
    }
    if (this.#total) Object.assign(error, { embeddings: Array.from(this.#vectors), usage: this.#total.usage });
    return error;
  }
}

export function embed(invocation: Invocation, given: JsonObject): Promise<EmbedResult> {
  const { input, ...request } = checkRequest<EmbedRequest>(given, {}, { dimensions: COUNT, input_type: INPUT_TYPE });
  const texts = typeof input === 'string' ? [input] : input;
  checkTexts(texts, 'input');
  return new Embedding(invocation, request, texts).run();
}
