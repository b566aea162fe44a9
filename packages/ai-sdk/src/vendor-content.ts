// Sources, files and the vendor's own calls, as the AI SDK's content. A stream's parts have the same form.
import type {
  JSONValue,
  LanguageModelV3CallOptions,
  LanguageModelV3File,
  LanguageModelV3Source,
  LanguageModelV3ToolCall,
  LanguageModelV3ToolResult,
} from '@ai-sdk/provider';
import type { Media, Source, VendorToolCall } from '@hermes/provider-core';
import { asObject, asString, isObject } from '@hermes/provider-core/json';

export type SdkTools = LanguageModelV3CallOptions['tools'];

/** The names that vendors give their web search. */
export const WEB_SEARCH = /^(\w+\.)?(web_search|google_search|browser_search|search$|search_results)/;

export function toSdkSource({ url, title }: Source): LanguageModelV3Source {
  const id = crypto.randomUUID();
  if (url) return { type: 'source', sourceType: 'url', id, url, title };
  return { type: 'source', sourceType: 'document', id, mediaType: 'text/plain', title: title ?? '', filename: title };
}

/** The SDK's files hold their bytes, so one that is only a link becomes a source. */
export function toSdkFile({ mediaType, base64, url, transcript }: Media): LanguageModelV3File | LanguageModelV3Source {
  if (base64 === undefined) return toSdkSource({ url, title: mediaType });
  return { type: 'file', mediaType, data: base64, ...(transcript && { providerMetadata: { hermes: { transcript } } }) };
}

/** A call that the vendor ran, and its result. */
export function toExecutedTool(
  { id, name, input = {}, output }: VendorToolCall,
  tools: SdkTools = [],
): [LanguageModelV3ToolCall, LanguageModelV3ToolResult] {
  // A search goes under the name that the app gave it. The SDK checks a call of a known name against that tool's
  // schema, which fits one vendor only, so any other call takes a name that the app does not use.
  const search = WEB_SEARCH.test(name) && tools.find((tool) => tool.type === 'provider' && WEB_SEARCH.test(tool.id));
  const toolName = search ? search.name : tools.some((tool) => tool.name === name) ? `provider_${name}` : name;
  const { query, queries } = asObject(input);
  const given = isObject(input) ? input : { input };
  const shown = search ? { ...given, query: asString([query ?? queries].flat()[0]) } : given;
  // A reply's own ids may be missing, or the same on each turn.
  const toolCallId = id && !id.startsWith('executed_') ? id : crypto.randomUUID();
  const shared = { toolCallId, toolName, dynamic: search ? undefined : true };
  return [
    { type: 'tool-call', ...shared, input: JSON.stringify(shown), providerExecuted: true },
    { type: 'tool-result', ...shared, result: (output ?? {}) as NonNullable<JSONValue> },
  ];
}
