import type { JsonObject } from '@hermes/provider-core';
import { parseExact } from '@hermes/provider-core/json';
import { freeformInput } from '../freeform.js';
import { urlCitation } from '../openai.js';
import type { Block, CallBlock } from '../writing/encoder.js';
import { type Declared, TOOL_SEARCH } from './tools.js';

export type Item = JsonObject & { id: string; type: string };

/** Ends the id of each response that the gateway writes. Its items have that id and their number. */
export const OWN_ID = 'hgw';

function callItem({ id: call_id, name, text, fault }: CallBlock, tool: Declared | undefined, suffix: string): Item {
  const shared = { status: fault === 'cut off' ? 'incomplete' : 'completed', call_id };
  if (tool?.type === TOOL_SEARCH)
    return {
      id: `tsc_${suffix}`,
      type: 'tool_search_call',
      ...shared,
      execution: 'client',
      arguments: parseExact(text) ?? {},
    };
  const named = { ...shared, name: tool?.name ?? name, namespace: tool?.namespace };
  if (tool?.type !== 'custom') return { id: `fc_${suffix}`, type: 'function_call', ...named, arguments: text };
  // Codex runs whatever it is given, and half of a script or a patch may be valid.
  return {
    id: `ctc_${suffix}`,
    type: 'custom_tool_call',
    ...named,
    input: fault === 'cut off' ? '' : freeformInput(text),
  };
}

/** A block as an output item, whose id ends in `suffix`. */
export function itemOf(block: Block, suffix: string, find: (name: string) => Declared | undefined): Item {
  const status = 'completed';
  switch (block.type) {
    case 'text': {
      const { text, citations = [] } = block;
      const annotations = citations.map((citation) => ({ type: 'url_citation', ...urlCitation(citation, text) }));
      const content = [{ type: 'output_text', annotations, logprobs: [], text }];
      return { id: `msg_${suffix}`, type: 'message', status, role: 'assistant', content };
    }
    case 'reasoning': {
      const summary = block.text ? [{ type: 'summary_text', text: block.text }] : [];
      return { id: `rs_${suffix}`, type: 'reasoning', encrypted_content: block.signature, summary };
    }
    case 'call':
      return callItem(block, find(block.name), suffix);
    case 'search': {
      const sources = block.sources.flatMap(({ url }) => (url ? { type: 'url', url } : []));
      return {
        id: `ws_${suffix}`,
        type: 'web_search_call',
        status,
        action: { type: 'search', query: block.query, sources },
      };
    }
    case 'media': {
      const format = block.mediaType.slice('image/'.length);
      return { id: `ig_${suffix}`, type: 'image_generation_call', status, output_format: format, result: block.base64 };
    }
  }
}
