import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { joinUrl, sameOrigin } from '@hermes/provider-core/hooks';
import { compact, parseJson } from '@hermes/provider-core/json';
import {
  type Codec,
  type CodecContext,
  type CodecReply,
  type CodecRequest,
  type Decoded,
  type PolledJob,
  withExtra,
} from '@hermes/provider-core/operations';
import { type Attempt, credentialsSent } from '../../attempt/attempt.js';
import type { ResponseInfo } from '../../attempt/classify.js';
import { responseMetadata } from '../../attempt/response-metadata.js';
import { send } from '../../attempt/send.js';
import { adjuster } from '../../call/adjustments.js';
import { usualTimeouts } from '../../recovery/try-target.js';
import { runHook } from '../../target/hooks.js';
import { checkDecoded } from './check.js';
import { encodeBody, withQuery } from './encode.js';
import { readReply } from './read-body.js';
import type { OperationResult } from './types.js';

const POLL_MS = { first: 100, longest: 1000 };
const READ_RETRIES = 4;
const CANCEL_TIMEOUT_MS = 2000;

export interface RunnerOptions {
  /** The request's `extra_body`. */
  extraBody?: JsonObject;
  /** Top-level fields that the server has refused. */
  omit?: ReadonlySet<string>;
  /** Whether a request with a body is billed on arrival. */
  isPaid?: boolean;
  /** Called with the state of a polled job. */
  onStatus?(status: string): void;
}

/** Runs a codec for one attempt at an operation, and sends the requests that it makes. */
export class CodecRunner {
  /** Whether the server has accepted a request that starts work. */
  accepted = false;
  readonly #extra: JsonObject;
  #response: ResponseInfo | undefined;

  constructor(
    readonly attempt: Attempt,
    private readonly codec: Codec<never, unknown>,
    private readonly options: RunnerOptions,
  ) {
    const { endpoint, profile, isFallback, log } = attempt;
    const configured = withExtra(profile.extraBody ?? {}, endpoint.extraBody);
    this.#extra = isFallback ? configured : withExtra(configured, options.extraBody);
    if (isFallback && options.extraBody)
      adjuster(log.adjustments, 'fallback')('extra_body', 'dropped', 'it was written for another provider');
  }

  /** Runs the codec, and adds to its reply what every result has. */
  async run<Request, Reply>(
    codec: Codec<Request, Reply>,
    request: Request,
  ): Promise<Omit<Reply, keyof Decoded> & OperationResult> {
    const { attempt } = this;
    const { profile, model, log, call } = attempt;
    const context: CodecContext = {
      ...attempt.context,
      extra: this.#extra,
      send: (one) => (one.json || one.form || one.file ? this.#send(one) : this.#read(one)),
      poll: (job) => this.#poll(job),
    };
    const { usage, response, ...reply } = await runHook(profile, call.operation, () =>
      codec.run(request as Request & JsonObject, context),
    );
    checkDecoded(reply, call.operation, profile.name);
    const answer = this.#response ?? { status: 200, headers: {}, profile };
    return {
      ...(compact(reply) as typeof reply),
      provider: profile.name,
      model,
      usage: compact(usage ?? {}) ?? {},
      response: responseMetadata(answer, compact(response ?? {}), credentialsSent(attempt)),
      adjustments: log.adjustments,
    };
  }

  /** The whole URL of a request. The key goes with it, so a URL from a reply must stay on the provider's origin. */
  #urlOf({ path, baseUrl }: Pick<CodecRequest, 'path' | 'baseUrl'>): string {
    const { endpoint, context } = this.attempt;
    const base = baseUrl && (!endpoint.userUrl || sameOrigin(baseUrl, context.baseUrl)) ? baseUrl : context.baseUrl;
    if (!/^https?:/i.test(path)) return joinUrl(base, path);
    if (sameOrigin(path, base)) return path;
    throw new ProviderError('invalid_response', 'Refused to send the key to a URL on another origin.', {
      retryable: false,
    });
  }

  #withUserFields(request: CodecRequest): CodecRequest {
    const { profile, context } = this.attempt;
    const place = request.json ? 'json' : request.form ? 'form' : 'query';
    const fields = { ...request[place] };
    for (const name of [...(profile.omitFields ?? []), ...(this.options.omit ?? [])]) {
      if (fields[name] !== undefined) context.adjust(name, 'dropped', 'the server refuses it');
      delete fields[name];
    }
    return { ...request, [place]: request.hasExtra ? fields : withExtra(fields, this.#extra) };
  }

  async #send(given: CodecRequest, isRead = false): Promise<CodecReply> {
    const { attempt, codec } = this;
    const request = isRead ? given : this.#withUserFields(given);
    const url = this.#urlOf(request);
    // A path is kept as one where it can be, so that a token's own base URL still applies.
    const path = request.query || request.baseUrl ? withQuery(url, request.query) : request.path;
    const once = this.options.isPaid && !isRead;
    const outgoing = { ...(await encodeBody(request)), path, headers: request.headers, format: codec, once };
    return send(attempt, outgoing, (status, headers) => {
      this.accepted ||= !isRead;
      this.#response = { status, headers, profile: attempt.profile };
      return readReply(this.#response, !request.headers?.accept);
    });
  }

  /** Waits between requests, but never so long that the idle timeout would take the wait for the server's silence. */
  async #pause(ms: number): Promise<void> {
    const { call, state, wait } = this.attempt;
    const idleMs = call.options.idleTimeoutMs ?? usualTimeouts(state, this.attempt).idleTimeoutMs ?? Infinity;
    if (!wait?.over) await call.lifetime.sleep(Math.min(ms, idleMs / 2));
    if (wait?.over) throw new ProviderError('timeout', 'The call has ended.', { retryable: false });
  }

  /** A read costs nothing to repeat, and giving up on one would lose work that has been paid for. */
  async #read(request: CodecRequest): Promise<CodecReply> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.#send(request, true);
      } catch (error) {
        if (!(error instanceof ProviderError && error.retryable) || retries === READ_RETRIES) throw error;
        await this.#pause(Math.min(error.retryAfterMs ?? POLL_MS.first * 3 ** retries, 10_000));
      }
    }
  }

  async #poll({ path, pending, cancel }: PolledJob): Promise<JsonObject> {
    try {
      for (let ms = POLL_MS.first; ; ms = Math.min(ms * 1.5, POLL_MS.longest)) {
        await this.#pause(ms);
        const reply = await this.#read({ path });
        // A failed job's state holds an `error`, which is for the codec to read.
        const state = (parseJson(reply.text()) ?? reply.json()) as JsonObject;
        const status = pending(state);
        if (status === undefined) return state;
        this.options.onStatus?.(status);
      }
    } catch (error) {
      if (cancel) this.#cancel(cancel).catch(() => {});
      throw error;
    }
  }

  /** Stops a job that nobody is waiting for, so that it is not billed to the end. */
  async #cancel({ path, method }: NonNullable<PolledJob['cancel']>): Promise<void> {
    const { context, log } = this.attempt;
    const signal = AbortSignal.timeout(CANCEL_TIMEOUT_MS);
    await context.fetch(this.#urlOf({ path }), { method, headers: log.sent?.headers, signal });
  }
}
