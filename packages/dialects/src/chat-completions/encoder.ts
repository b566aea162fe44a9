import type { JsonObject } from '@hermes/provider-core';
import { type Block, type Encoder, type Ending, newId, type Opening } from '../writing/encoder.js';
import { dataEvent } from '../writing/events.js';

const AFTER_DELTA = ',"logprobs":null,"finish_reason":null}]}\n\n';
const AFTER_TEXT = ['}', AFTER_DELTA].join('');

/** OpenAI's usage, whose three totals typed clients require. It is absent if the upstream counted nothing. */
function usageOf({ usage, cost }: Ending): JsonObject | undefined {
  if (usage.inputTokens === undefined && usage.outputTokens === undefined && cost === undefined) return undefined;
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens, cacheWriteTokens, reasoningTokens } = usage;
  const cached = cacheReadTokens !== undefined || cacheWriteTokens !== undefined;
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: cached
      ? { cached_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens }
      : undefined,
    completion_tokens_details: reasoningTokens === undefined ? undefined : { reasoning_tokens: reasoningTokens },
    cost,
  };
}

/** OpenAI signs nothing on this protocol, so a signature takes OpenRouter's form. */
const detailsOf = (signature: string | undefined): JsonObject[] | undefined =>
  signature === undefined ? undefined : [{ type: 'reasoning.encrypted', data: signature, index: 0 }];

/** Writes one reply as a `chat.completion`, or as its chunks. */
export class ChatEncoder implements Encoder {
  readonly #created = Math.floor(Date.now() / 1000);
  /** The text of every chunk, up to its delta. */
  #prefix = '';
  #open: Block['type'] = 'text';
  #calls = 0;

  constructor(
    private readonly id: string = `chatcmpl-${newId()}`,
    private readonly includesUsage = true,
  ) {}

  #head(object: string, model: string): JsonObject {
    return { id: this.id, object, created: this.#created, model };
  }

  completion(message: JsonObject, ending: Ending, logprobs: JsonObject | null = null): JsonObject {
    const choices = [{ index: 0, message, logprobs, finish_reason: ending.finishReason }];
    const { model, adjustments } = ending;
    return Object.assign(this.#head('chat.completion', model), { choices, usage: usageOf(ending), adjustments });
  }

  whole(blocks: readonly Block[], ending: Ending): JsonObject {
    const textOf = (type: 'text' | 'reasoning'): string =>
      blocks.map((block) => (block.type === type ? block.text : '')).join('');
    const calls = blocks
      .filter((block) => block.type === 'call')
      .map(({ id, name, text }) => ({ id, type: 'function', function: { name, arguments: text } }));
    const message = {
      role: 'assistant',
      content: textOf('text') || (calls.length ? null : ''),
      reasoning_content: textOf('reasoning') || undefined,
      reasoning_details: detailsOf(blocks.find((block) => block.type === 'reasoning')?.signature),
      tool_calls: calls.length ? calls : undefined,
    };
    return this.completion(message, ending);
  }

  opening({ model }: Opening): string {
    const head = JSON.stringify(this.#head('chat.completion.chunk', model));
    // Joining gives one flat string, which is quicker to copy into every chunk.
    this.#prefix = ['data: ', head.slice(0, -1), ',"choices":[{"index":0,"delta":'].join('');
    return this.chunk({ role: 'assistant' });
  }

  chunk(delta: JsonObject): string {
    return this.#prefix + JSON.stringify(delta) + AFTER_DELTA;
  }

  text(field: 'content' | 'reasoning_content', text: string): string {
    return (
      this.#prefix + (field === 'content' ? '{"content":' : '{"reasoning_content":') + JSON.stringify(text) + AFTER_TEXT
    );
  }

  call(index: number, id: string, name: string, text: string): string {
    return this.chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: text } }] });
  }

  callArguments(index: number, text: string): string {
    return `${this.#prefix}{"tool_calls":[{"index":${index},"function":{"arguments":${JSON.stringify(text)}}}]}${AFTER_DELTA}`;
  }

  open(block: Block): string {
    this.#open = block.type;
    return block.type === 'call' ? this.call(this.#calls++, block.id, block.name, '') : '';
  }

  delta(text: string): string {
    if (this.#open === 'call') return this.callArguments(this.#calls - 1, text);
    return this.text(this.#open === 'text' ? 'content' : 'reasoning_content', text);
  }

  close(block: Block): string {
    const details = block.type === 'reasoning' && detailsOf(block.signature);
    return details ? this.chunk({ reasoning_details: details }) : '';
  }

  closing(ending: Ending, delta: JsonObject = {}, logprobs: JsonObject | null = null): string {
    const head = this.#head('chat.completion.chunk', ending.model);
    const choices = [{ index: 0, delta, logprobs, finish_reason: ending.finishReason }];
    const usage = this.includesUsage && usageOf(ending);
    const counted = usage ? dataEvent({ ...head, choices: [], usage }) : '';
    return `${dataEvent({ ...head, choices, adjustments: ending.adjustments })}${counted}data: [DONE]\n\n`;
  }
}
