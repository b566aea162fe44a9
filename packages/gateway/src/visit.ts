import { type Attempt, type JsonObject, ProviderError, type Usage } from '@hermes/provider-core';
import { type Dialect, dialectOf, type Failure, Refusal } from '@hermes/provider-dialects';
import { firstTargetsError, reported } from './errors.js';
import { jsonOf } from './http/body.js';
import { type BodyMemory, Room } from './http/body-memory.js';
import { allowOrigin } from './http/cors.js';
import type { Exchange, ResponseHeaders } from './http/exchange.js';
import type { Budgets } from './limits/budgets.js';
import { checkModel, type Key } from './limits/keys.js';
import { type Charge, Meter, type Size, type Use } from './limits/meter.js';
import type { Rates } from './limits/rates.js';
import { checkToolModels } from './limits/tool-models.js';
import type { RequestLog } from './observe/log.js';
import type { Metrics } from './observe/metrics.js';
import type { Platform } from './settings/options.js';
import type { Settings } from './settings/settings.js';

/** Longer than any real id, such as a Bedrock ARN. A name is kept in caches and written to the log. */
const LONGEST_MODEL_NAME = 512;
/** The status that nginx logs for a caller who hung up. */
export const CALLER_LEFT = 499;

/** What a replica keeps across requests, and across reloads. */
export interface State {
  rates: Rates;
  budgets: Budgets;
  memory: BodyMemory;
  metrics: Metrics;
  platform: Platform;
  openRequests: number;
}

/** What every operation's result has. */
interface Answer {
  provider: string;
  model: string;
  usage: Usage;
  attempts?: readonly Attempt[];
  response?: { cost?: number; requestId?: string };
}

const tenths = (ms: number): number => Math.round(ms * 10) / 10;

/** One request on its way through the gateway: the steps that every route shares, and what the log needs to know. */
export class Visit {
  readonly id: string = crypto.randomUUID();
  readonly dialect: Dialect;
  /** For the response, whatever it turns out to be. */
  readonly headers: ResponseHeaders = { 'x-request-id': this.id };
  route = 'unknown';
  key: Key | undefined;
  bodyBytes = 0;
  /** Set once a provider may have done work that it bills. */
  use: Use | undefined;
  readonly #startedAt = performance.now();
  #firstEventAt: number | undefined;
  readonly #room: Room;
  #model: string | undefined;
  #meter: Meter | undefined;
  #charge: Charge | undefined;
  #answer: Answer | undefined;
  #error: ProviderError | undefined;
  #failure: Failure | undefined;

  constructor(
    readonly exchange: Exchange,
    readonly settings: Settings,
    readonly state: State,
  ) {
    this.dialect = dialectOf(exchange);
    this.#room = new Room(state.memory);
    if (settings.cors.length) allowOrigin(settings.cors, exchange, this.headers);
  }

  async bytes(): Promise<Uint8Array> {
    const limit = this.settings.maxBodyBytes;
    const bytes = await this.exchange.read(limit, (size) => this.#room.make(size, this.exchange.signal));
    if (!bytes)
      throw new Refusal(413, 'request_too_large', `The request body is over the gateway's limit of ${limit} bytes.`);
    this.bodyBytes = bytes.length;
    this.#room.shrinkTo(bytes.length);
    return bytes;
  }

  async json(): Promise<JsonObject> {
    const bytes = await this.bytes();
    return this.state.platform.parseRepeated?.(bytes, (this.key as Key).name) ?? jsonOf(bytes, this.exchange);
  }

  /**
   * Holds a call to its key's models, rate and budgets, or throws. It gives the output cap that the budgets need, if
   * they need one. A call with no `measure` is free. A chat call gives its `body`, whose tools may name models.
   */
  async admit(model: string | undefined, measure?: () => Size, body?: JsonObject): Promise<number | undefined> {
    const { settings, state } = this;
    const key = this.key as Key;
    if (model && model.length > LONGEST_MODEL_NAME)
      throw new Refusal(400, 'invalid_value', `model is over ${LONGEST_MODEL_NAME} characters long.`, 'model');
    this.#model = model;
    checkModel(key, model);
    if (body && (key.models || key.usd_per_day !== undefined)) await checkToolModels(key, model, body, settings.client);
    if (key.requests_per_minute !== undefined)
      await state.rates.take(key.name, key.requests_per_minute, settings.store);
    if (!measure) return undefined;
    const meter = new Meter(settings, key, model, measure);
    this.#meter = meter;
    const cap = key.hasBudget ? await meter.reserve(state.budgets, this.exchange.signal) : Infinity;
    this.exchange.signal.throwIfAborted();
    this.use = { usage: {}, characters: 0 };
    return cap < Infinity ? cap : undefined;
  }

  /** Holds a call to its budgets again, when its target needs a higher output cap or takes none. */
  async admitLonger(tokens: number | undefined): Promise<void> {
    const { use } = this;
    this.use = undefined;
    if (!(await this.#meter?.reserveMore(tokens, this.state.budgets, this.exchange.signal))) {
      const needs = tokens ? `needs room for ${tokens} tokens of output` : 'takes no limit on its output';
      const message = `This model ${needs}, and this key has too little left of its daily budget for that. Choose another model, or ask the gateway's operator to raise the budget.`;
      throw new Refusal(429, 'insufficient_quota', message);
    }
    this.use = use;
  }

  firstEvent(): void {
    this.#firstEventAt = performance.now();
  }

  /** Charges for a result. It comes before the reply ends, so that the caller's next request sees the charge. */
  answered(answer: Answer, characters = 0): Promise<void> {
    const { provider, model, usage, response } = answer;
    this.#answer = answer;
    this.use = { provider, model, usage, characters, billed: response?.cost };
    return this.#settle();
  }

  async #settle(): Promise<void> {
    const meter = this.#meter;
    this.#meter = undefined;
    if (meter) this.#charge = await meter.settle(this.use);
  }

  /** Charges for what a failed call took, and gives what to tell the caller, unless they have left. */
  async failed(thrown: unknown): Promise<Failure | undefined> {
    const left = this.exchange.signal.aborted;
    if (thrown instanceof ProviderError) {
      this.#error = firstTargetsError(thrown);
      const { partial, kind } = thrown;
      const characters = this.use?.characters ?? 0;
      if (partial && !characters) this.use = { ...partial, characters };
      else if (!characters && kind !== 'timeout') this.use = undefined;
    }
    await this.#settle();
    this.#failure = left
      ? { status: CALLER_LEFT, kind: 'network', code: 'cancelled', message: '', headers: {} }
      : reported(this.#error ?? thrown, this.settings.hasAliases);
    return left ? undefined : this.#failure;
  }

  sendJson(body: string, status = 200): void {
    this.headers['content-type'] = 'application/json';
    this.exchange.send(status, this.headers, body);
  }

  /** Frees what the request held, and describes it. */
  end(): RequestLog {
    this.#room.shrinkTo(0);
    const [answer, error, charge] = [this.#answer, this.#error, this.#charge];
    const failures = answer?.attempts ?? error?.attempts ?? [];
    return {
      time: new Date().toISOString(),
      id: this.id,
      key: this.key?.name,
      route: this.route,
      model: this.#model,
      answered_by: this.use?.provider && `${this.use.provider}:${this.use.model}`,
      status: this.#failure?.status ?? 200,
      // A provider's own message, and even its code, may quote the prompt.
      error: error?.kind ?? this.#failure?.code ?? this.#failure?.kind,
      detail: error?.kind === 'config' ? error.message : undefined,
      attempts: failures.length + Number(answer !== undefined || (!error && this.use !== undefined)),
      failures: failures.length
        ? failures.map(({ provider, model, kind, status }) => ({ provider, model, kind, status }))
        : undefined,
      upstream_request_id: answer?.response?.requestId ?? error?.requestId,
      input_tokens: charge?.usage.inputTokens,
      output_tokens: charge?.usage.outputTokens,
      cache_read_tokens: charge?.usage.cacheReadTokens,
      estimated: charge?.estimated || undefined,
      cost_usd: charge?.cost,
      first_event_ms: this.#firstEventAt && tenths(this.#firstEventAt - this.#startedAt),
      duration_ms: tenths(performance.now() - this.#startedAt),
    };
  }
}
