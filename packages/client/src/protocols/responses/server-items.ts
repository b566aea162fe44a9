import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact } from '@hermes/provider-core/json';
import { parsedIfJson, type ReplySink, sniffMediaType } from '@hermes/provider-core/protocol';
import { addResults, imageAt } from '../openai-annotations.js';
import { isAwaited } from './client-actions.js';

/** Calls that hold their own result. An aggregator's have its name before a colon. */
const WHOLE =
  /^((web|x|file)_search|code_(interpreter|execution)|view_\w+|mcp|image_generation)_call$|_results$|^\w+:\w+$/;
/** Calls whose result is an item of its own. */
const PAIRED = /^(program|clock_call|video_\w+_call)$/;

/** Reads the output items that are not messages, reasoning or function calls. */
export class ServerItems {
  /** The types of the tools that the response says it was given. */
  #offered: unknown[] = [];
  /** The id of the latest call of each tool, for a result that names none. */
  readonly #latest = new Map<string, string | undefined>();

  constructor(private readonly sink: ReplySink) {}

  offer(tools: unknown): void {
    if (tools) this.#offered = asObjects(tools).map((tool) => tool.type);
  }

  /** Adds a finished item, and returns what goes back on the next turn. */
  add(item: JsonObject): JsonObject {
    const { sink } = this;
    const { created_by: _, ...replayed } = item;
    const { id: itemId, call_id, status, name: given } = item;
    const type = asString(item.type);
    const tool = type.replace(/(_call)?(_output)?$/, '');
    const id = asString(call_id) || asString(itemId) || undefined;
    if (type === 'image_generation_call' && item.result) {
      const base64 = asString(item.result);
      const mediaType = sniffMediaType(base64, 'image') ?? `image/${asString(item.output_format) || 'png'}`;
      sink.media({ mediaType, base64, prompt: asString(item.revised_prompt) || undefined });
      // The image's settings are refused as input.
      return { type, id: itemId, status, result: base64 };
    }
    if (type.endsWith('_output')) {
      const output = item.output ?? item.result ?? item.tools ?? item;
      if (!sink.vendorResult(asString(call_id) || this.#latest.get(tool), output)) sink.unknown(item);
    } else if (this.#ranThere(type, item)) {
      const { action, code, queries, results, contents, outputs, error } = item;
      const { sources, ...asked } = asObject(action);
      const input =
        parsedIfJson(item.arguments ?? item.input) ?? (action ? asked : compact({ code: code ?? undefined, queries }));
      const output = item.output ?? outputs ?? results ?? contents ?? sources ?? compact({ error: error ?? undefined });
      const whole = WHOLE.test(type) || type === 'custom_tool_call';
      this.#latest.set(tool, id);
      sink.vendorTool({ id, name: asString(given) || tool, input, output }, !whole);
      for (const found of [sources, results, contents]) addResults(found, sink);
      for (const { type: kind, url } of asObjects(outputs))
        if (kind === 'image' && url) sink.media(imageAt(asString(url)));
    } else sink.unknown(item);
    return replayed;
  }

  /** Whether the server ran this call. Any other is left to the client, as a patch or a request for approval is. */
  #ranThere(type: string, item: JsonObject): boolean {
    if (type === 'tool_search_call' || type === 'shell_call') return !isAwaited(item);
    // Some servers show their own searches as custom calls, though the request had no custom tool.
    if (type === 'custom_tool_call')
      return this.#offered.length > 0 && !this.#offered.some((each) => each === 'custom' || each === 'namespace');
    return WHOLE.test(type) || PAIRED.test(type);
  }
}
