import type { Citation, JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { indexer, type ReplySink, replyJson, toSource } from '@hermes/provider-core/protocol';

/** How many stretches of one reply are looked for by their wording, which costs a pass over its text each. */
const MOST_SEARCHES = 500;

/** A chunk holds one object, under the name of its kind: `web`, `maps`, `image` or `retrievedContext`. */
function toCitation(chunk: JsonObject): Citation {
  const { uri, sourceUri, title, documentName, text } = Object.values(chunk).find(isObject) ?? {};
  return { ...toSource(uri ?? sourceUri, title ?? documentName), quote: asString(text) || undefined };
}

/** Collects what a reply's candidates say about its sources. Citations are placed once the text is whole. */
export class Grounding {
  /** Supports index the chunks of all events together. */
  #chunks: Citation[] = [];
  /** By their JSON, since a stream may repeat them. */
  readonly #stretches = new Map<string, { segment: JsonObject; cited: Citation }>();
  readonly #queries = new Set<unknown>();
  #entryPoint: unknown;

  constructor(private readonly sink: ReplySink) {}

  add({ groundingMetadata, urlContextMetadata, citationMetadata }: JsonObject): void {
    const { sink } = this;
    sink.hold(replyJson([groundingMetadata, citationMetadata]).length);
    const { groundingChunks, groundingSupports, webSearchQueries, searchEntryPoint } = asObject(groundingMetadata);
    const chunks = asObjects(groundingChunks).map(toCitation);
    if (chunks.length && replyJson(chunks[0]) === replyJson(this.#chunks[0])) this.#chunks = [];
    for (const chunk of chunks) {
      sink.hold(64);
      this.#chunks.push(chunk);
      sink.source(chunk);
    }
    for (const { segment, groundingChunkIndices: indices } of asObjects(groundingSupports))
      for (const index of [indices].flat()) this.#tie(asObject(segment), this.#chunks[Number(index)]);

    for (const { retrievedUrl, urlRetrievalStatus = 'SUCCESS' } of asObjects(asObject(urlContextMetadata).urlMetadata))
      if (asString(urlRetrievalStatus).endsWith('SUCCESS')) sink.source(toSource(retrievedUrl));
    // These are passages that the model recited. The Gemini API and Vertex name the list differently.
    const { citationSources, citations } = asObject(citationMetadata);
    for (const recited of asObjects(citationSources ?? citations))
      if (recited.uri || recited.title) this.#tie(recited, toSource(recited.uri, recited.title));

    for (const query of [webSearchQueries].flat()) if (query) this.#queries.add(query);
    this.#entryPoint = searchEntryPoint ?? this.#entryPoint;
  }

  #tie(segment: JsonObject, cited: Citation | undefined): void {
    if (!cited) return;
    const key = replyJson([segment.startIndex, segment.endIndex, segment.partIndex, cited]);
    this.sink.hold(key.length);
    this.#stretches.set(key, { segment, cited });
  }

  /** `shown` says that the search has come as a part of its own. Google's terms require showing the entry point. */
  close(shown: boolean): void {
    const { sink } = this;
    const text = sink.written();
    const toIndex = indexer(text, 'bytes');
    let searches = 0;
    for (const { segment, cited } of this.#stretches.values()) {
      let start = toIndex(asNumber(segment.startIndex) ?? 0);
      let end = toIndex(asNumber(segment.endIndex) ?? 0);
      const words = asString(segment.text);
      // Offsets may count from the start of a part, which a stream does not show.
      if (!text.startsWith(words, start) && searches++ < MOST_SEARCHES) {
        const after = text.indexOf(words, start);
        const found = after < 0 ? text.lastIndexOf(words, start) : after;
        if (found >= 0) start = found;
      }
      if (words && text.startsWith(words, start)) end = start + words.length;
      sink.cite({ ...cited, start, end });
    }
    if (shown || !this.#queries.size) return;
    const output = compact({ searchEntryPoint: this.#entryPoint });
    sink.vendorTool({ name: 'google_search', input: { queries: [...this.#queries] }, output });
  }
}
