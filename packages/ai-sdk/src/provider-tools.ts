import type { LanguageModelV3ProviderTool } from '@ai-sdk/provider';
import type { JsonObject, VendorTool } from '@hermes/provider-core';
import { asObject, compact, isObject } from '@hermes/provider-core/json';
import { WEB_SEARCH } from './vendor-content.js';

const CODE = /^\w+\.code_(execution|interpreter)/;
/** Other tools that the vendor runs, whose arguments are those of its API. */
const OWN =
  /^(anthropic\.web_fetch_\d+|openai\.(file_search|image_generation)|google\.(url_context|google_maps|file_search)|xai\.x_search)$/;
const PROTOCOLS = new Map([
  ['anthropic', 'anthropic_messages'],
  ['openai', 'codex_responses'],
  ['xai', 'codex_responses'],
  ['google', 'gemini'],
]);

function snakeCase(args: JsonObject): JsonObject {
  const entries = Object.entries(args).map(([key, value]) => [
    key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    isObject(value) ? snakeCase(value) : value,
  ]);
  return Object.fromEntries(entries);
}

/** The tool as its own vendor's API spells it. */
function toWire(vendor: string, type: string, args: JsonObject): JsonObject {
  if (vendor === 'google') return { type, ...args };
  if (vendor === 'anthropic') return { type, name: type.replace(/_\d+$/, ''), ...snakeCase(args) };
  const { container, maxNumResults, ranking, ...rest } = args;
  if (type !== 'code_interpreter')
    return {
      type,
      ...snakeCase(rest),
      ...compact({ max_num_results: maxNumResults, ranking_options: ranking && snakeCase(asObject(ranking)) }),
    };
  return {
    type,
    container: typeof container === 'string' ? container : { type: 'auto', ...snakeCase(asObject(container)) },
  };
}

/**
 * A tool that one of the SDK's providers defines, if the vendor runs it. A search or code execution works on any target
 * that has one. As in the SDK, a target that lacks the tool warns and goes on.
 */
export function toVendorTool({ id, args }: LanguageModelV3ProviderTool): VendorTool | undefined {
  const [vendor = '', name = ''] = id.split('.');
  const apiMode = PROTOCOLS.get(vendor);
  const isSearch = name !== 'search' && WEB_SEARCH.test(id);
  if (!isSearch && !CODE.test(id) && !OWN.test(id)) return undefined;
  const type = isSearch ? 'web_search' : CODE.test(id) ? 'code_execution' : name;
  const { filters, excluded_domains, ...options } = snakeCase(args);
  const portable = {
    ...asObject(filters),
    ...compact({ blocked_domains: excluded_domains }),
    ...options,
  } as JsonObject;
  // Several vendors speak Responses, and each spells these two in its own way.
  const isShared = apiMode === 'codex_responses' && type === name && !OWN.test(id);
  const native = apiMode && !isShared ? { [apiMode]: toWire(vendor, name, args) } : undefined;
  return { ...portable, type, optional: true, native };
}
