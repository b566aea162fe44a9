import type { ChatStream } from '@hermes/provider-client';
import type { ChatResult } from '@hermes/provider-core';
import type { Call, StreamWriter } from '@hermes/provider-dialects';
import type { Use } from '../limits/meter.js';
import type { Visit } from '../visit.js';

/** Events that arrive together share one write, up to this many characters. */
const BATCH = 65_536;

/** The length of a reply, from which its tokens are estimated if the provider counted none. */
export function charactersOf({ text, reasoning, toolCalls }: ChatResult): number {
  return toolCalls.reduce((sum, { rawArguments }) => sum + rawArguments.length, text.length + reasoning.length);
}

/** The body of one streamed response. It gathers text into few writes, and fills silences with keep-alives. */
class Output {
  isOpen = false;
  /** Set while the caller is behind. */
  behind: Promise<void> | undefined;
  #text = '';
  #flushDue = false;
  #wroteAt = performance.now();
  #timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly visit: Visit,
    private readonly writer: StreamWriter,
  ) {
    this.#timer = setTimeout(this.#keepAlive, visit.settings.keepAliveMs);
  }

  readonly #keepAlive = (): void => {
    const { keepAliveMs } = this.visit.settings;
    const remainingMs = this.#wroteAt + keepAliveMs - performance.now();
    this.#timer = setTimeout(this.#keepAlive, remainingMs > 0 ? remainingMs : keepAliveMs);
    if (remainingMs > 0 || this.behind) return;
    this.open();
    this.add(this.writer.keepAlive());
  };

  readonly #flush = (): void => {
    this.#flushDue = false;
    if (!this.#text || this.behind) return;
    this.#wroteAt = performance.now();
    this.behind = this.visit.exchange.write(this.#text)?.then(() => {
      this.behind = undefined;
      this.#flush();
    });
    this.#text = '';
  };

  open(): void {
    if (this.isOpen) return;
    const { exchange, headers } = this.visit;
    headers['content-type'] = this.writer.contentType;
    headers['cache-control'] = 'no-cache, no-transform';
    headers['x-accel-buffering'] = 'no';
    exchange.open(headers);
    this.isOpen = true;
    this.add(this.writer.start());
  }

  add(text: string): void {
    this.#text += text;
    if (this.#text.length >= BATCH) this.#flush();
    else if (!this.#flushDue) {
      this.#flushDue = true;
      this.visit.exchange.defer(this.#flush);
    }
  }

  stopKeepAlives(): void {
    clearTimeout(this.#timer);
  }

  end(text: string): void {
    this.stopKeepAlives();
    this.visit.exchange.end(this.#text + text);
    this.#text = '';
  }
}

/**
 * Answers with a stream. The headers wait for the first event or keep-alive, so that an error before it is thrown and
 * keeps its status. After that, the upstream is read only as fast as the caller reads.
 */
export async function sendStream(visit: Visit, call: Call, reply: ChatStream): Promise<void> {
  const writer = call.writer();
  const output = new Output(visit, writer);
  const use = visit.use as Use;
  let first = true;
  try {
    for await (const event of reply) {
      if (event.type === 'finish') continue;
      if (first) {
        first = false;
        visit.firstEvent();
        output.open();
      }
      if (event.type === 'text' || event.type === 'reasoning') use.characters += event.text.length;
      else if (event.type === 'tool_call_delta') use.characters += event.delta.length;
      output.add(writer.event(event));
      while (output.behind) await output.behind;
    }
    const result = await reply.result();
    await visit.answered(result, charactersOf(result));
    output.open();
    output.end(writer.end(result));
  } catch (error) {
    output.stopKeepAlives();
    // A stream's count of output is only as new as the last event that had one, so it is estimated.
    const { provider, model, usage } = reply.partial();
    Object.assign(use, { provider, model, usage: { ...usage, outputTokens: undefined } });
    if (!output.isOpen) throw error;
    const failure = await visit.failed(error);
    output.end(failure ? writer.error(failure) : '');
  }
}
