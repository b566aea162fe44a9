import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';
import { parsedIfJson, type ReplySink, replyJson, toSource } from '@hermes/provider-core/protocol';
import { addResults, annotate, annotationSource, imageAt } from '../openai-annotations.js';
import { StreamedAudio } from '../streamed-audio.js';

/** Lists the sources that stand beside a reply's choices. `citations` comes first, as the text's `[1]` counts in it. */
export function addListedSources(reply: JsonObject, sink: ReplySink): void {
  const { citations, search_results, web_search, search_info, venice_parameters } = reply;
  const nested = [asObject(search_info).search_results, asObject(venice_parameters).web_search_citations];
  const titles = new Map(asObjects(search_results).map(({ url, title }) => [url, title]));
  for (const url of [citations].flat()) if (typeof url === 'string') sink.source(toSource(url, titles.get(url)));
  for (const results of [citations, search_results, web_search, ...nested]) addResults(results, sink);
}

/** Reads what a reply holds besides text, reasoning and function calls. Much of it comes in fragments. */
export class Extras {
  readonly #annotations: JsonObject[] = [];
  readonly #images: JsonObject[] = [];
  #audio: StreamedAudio | undefined;
  /** Blocks that are built up from fragments, and become `unknown` parts at the end. */
  readonly #unknown = new Map<string, JsonObject>();
  readonly #vendorCalls = new Set<string>();

  constructor(private readonly sink: ReplySink) {}

  add({ annotations, images, audio, context }: JsonObject): void {
    const { sink } = this;
    // The documents behind `[doc1]`, when the server answers from the user's own data.
    addResults(asObject(context).citations, sink);
    for (const annotation of asObjects(annotations)) {
      sink.hold(replyJson(annotation).length);
      sink.source(annotationSource(annotation));
      this.#annotations.push(annotation);
    }
    for (const image of asObjects(images)) this.addPart(image);
    const [data, transcript] = [asString(asObject(audio).data), asString(asObject(audio).transcript)];
    if (!data && !transcript) return;
    this.#audio ??= new StreamedAudio(sink);
    this.#audio.add(data, transcript);
  }

  /** A part of a list that is neither text nor thinking. */
  addPart(part: JsonObject): void {
    const url = asString(asObject(part.image_url).url ?? part.image_url);
    if (!url) {
      this.sink.unknown(part);
      return;
    }
    this.sink.media(imageAt(url));
    // The next turn can edit an image only if it gets it back.
    this.#images.push({ type: 'image_url', image_url: { url } });
    this.sink.sign({ images: this.#images });
  }

  /** A call of a custom tool, whose input is free text. */
  addCustomCall(fragment: JsonObject): void {
    const key = `call ${fragment.index ?? fragment.id}`;
    const known = this.#unknown.get(key);
    const [before, next] = [asObject(known?.custom), asObject(fragment.custom)];
    const input = asString(before.input) + asString(next.input);
    this.sink.hold(replyJson(fragment).length);
    this.#unknown.set(key, { ...fragment, ...known, custom: { ...next, ...before, input } });
  }

  /** Another answer to the same request, or a fragment of one. */
  addAlternative(index: unknown, fragment: JsonObject): void {
    const key = `choice ${index}`;
    const known = asObject(this.#unknown.get(key)?.message);
    const calls = Array.isArray(known.tool_calls) ? known.tool_calls : [];
    for (const call of asObjects(fragment.tool_calls)) calls.push(call);
    const content =
      typeof fragment.content === 'string' ? asString(known.content) + fragment.content : fragment.content;
    const message = { ...known, ...fragment, content: content ?? known.content };
    this.sink.hold(replyJson(fragment).length);
    this.#unknown.set(key, { index, message: calls.length ? { ...message, tool_calls: calls } : message });
  }

  addVendorTools(tools: unknown): void {
    for (const tool of asObjects(tools)) this.#vendorTool(tool);
  }

  /** A stream gives such a call twice: as it starts, and again with its output. */
  #vendorTool(tool: JsonObject): void {
    const { sink } = this;
    const { index = this.#vendorCalls.size, type, name, arguments: input, ...results } = tool;
    const id = `executed_${Number(index)}`;
    if (!this.#vendorCalls.has(id))
      sink.vendorTool({ id, name: asString(name ?? type), input: parsedIfJson(input) }, true);
    if (results.output != null) sink.vendorResult(id, results);
    this.#vendorCalls.add(id);
    addResults(asObject(results.search_results).results, sink);
    addResults(results.browser_results, sink);
  }

  /** Adds what had to wait for the end of the reply. */
  close(): void {
    const { sink } = this;
    annotate(this.#annotations, sink.written(), 0, sink);
    this.#audio?.close();
    for (const block of this.#unknown.values()) sink.unknown(block);
  }
}
