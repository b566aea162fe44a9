// What a finished block of the server's own adds to a reply.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';
import { type ReplySink, toSource } from '@hermes/provider-core/protocol';

/** Ends a text block that began at `start`. Each citation covers the whole of its block. */
export function endTextBlock(start: number, citations: JsonObject[], sink: ReplySink): void {
  for (const { url, source, title, document_title, cited_text } of citations) {
    // The `source` of a search result is any text that the caller gave it.
    const link = url ?? (/^https?:/.test(asString(source)) ? source : undefined);
    const quote = asString(cited_text) || undefined;
    const cited = toSource(link, title ?? document_title ?? (link ? undefined : source));
    sink.cite({ ...cited, quote, start, end: sink.written().length });
  }
  sink.endText(citations.length ? { citations } : undefined);
  sink.endPart();
}

function addResult(block: JsonObject, sink: ReplySink): void {
  // The result of an earlier reply's call has no call here to join.
  if (!sink.vendorResult(asString(block.tool_use_id), block.content)) sink.unknown(block);
  for (const { type, url, title, content } of asObjects([block.content].flat()))
    if (/^web_\w+_result$/.test(asString(type))) sink.source(toSource(url, title ?? asObject(content).title));
}

/** Ends any block but text or a call of the caller's tools. */
export function endServerBlock(block: JsonObject, sink: ReplySink): void {
  const type = asString(block.type);
  if (type === 'thinking' || type === 'redacted_thinking') sink.endPart();
  else if (type === 'server_tool_use' || type === 'mcp_tool_use')
    sink.vendorTool({ id: asString(block.id), name: asString(block.name), input: block.input }, true);
  else if (type.endsWith('_tool_result')) addResult(block, sink);
  else sink.unknown(block);
}
