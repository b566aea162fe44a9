import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, isObject, parseExact } from '@hermes/provider-core/json';
import { isBlank, type ReplyDecoder, type ReplySink } from '@hermes/provider-core/protocol';

/** Decodes a reply. A stream is lines of JSON, each with the shape of a whole reply, and the last has `done`. */
export class OllamaDecoder implements ReplyDecoder {
  readonly thinkTags = true;
  readonly #sink: ReplySink;
  readonly #utf8 = new TextDecoder();
  /** The start of a line whose end has not arrived. */
  #pending = '';
  #done = false;

  constructor(sink: ReplySink) {
    this.#sink = sink;
  }

  body(body: JsonObject): void {
    const sink = this.#sink;
    if (body.error) sink.fail(body);
    const message = asObject(body.message);
    sink.reasoning(asString(message.thinking));
    sink.text(asString(message.content));
    for (const call of asObjects(message.tool_calls)) {
      const { name, arguments: given } = asObject(call.function);
      const index = sink.toolCall(asString(call.id), asString(name));
      sink.toolArguments(index, typeof given === 'string' ? given : asObject(given));
    }
    if (body.logprobs) sink.logprobs(asObjects(body.logprobs) as unknown as Parameters<ReplySink['logprobs']>[0]);
    if (!body.done) return;
    this.#done = true;
    const reason = asString(body.done_reason) || 'stop';
    sink.describe({ model: body.model });
    // Ollama leaves out a count of zero.
    const inputTokens = asNumber(body.prompt_eval_count);
    sink.usage({ inputTokens, outputTokens: asNumber(body.eval_count) ?? (inputTokens ? 0 : undefined) });
    sink.finish(reason === 'stop' || reason === 'length' ? reason : 'other', reason);
    sink.end();
  }

  bytes(chunk: Uint8Array): void {
    const lines = this.#utf8.decode(chunk, { stream: true }).split('\n');
    const rest = lines.pop() ?? '';
    for (const line of lines) {
      if (!this.#line(this.#pending + line))
        throw new ProviderError('invalid_response', 'The stream holds a line that is not valid JSON.');
      this.#pending = '';
    }
    if (!lines.length) this.#sink.hold(rest.length);
    this.#pending += rest;
  }

  /** A last line may lack its newline. If it is cut off, the missing `done` reports that. */
  close(): void {
    this.#line(this.#pending);
  }

  /** Returns false for a line that cannot be read. */
  #line(line: string): boolean {
    if (this.#done || isBlank(line)) return true;
    const body = parseExact(line);
    if (isObject(body)) this.body(body);
    return isObject(body);
  }
}
