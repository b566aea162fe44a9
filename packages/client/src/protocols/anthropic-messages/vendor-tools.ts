import type { VendorToolRule } from '@hermes/provider-core';
import type { VendorToolFormat } from '@hermes/provider-core/protocol';

const search = {
  type: 'web_search_20250305',
  name: 'web_search',
  allowed_domains: '$allowed_domains',
  blocked_domains: '$blocked_domains',
  max_uses: '$max_uses',
  user_location: '$user_location',
};

/** These versions work on every Claude that has the tool. */
const RULES: VendorToolRule[] = [
  { type: 'web_search', body: { tools: [search] } },
  { type: 'code_execution', body: { tools: [{ type: 'code_execution_20250825', name: 'code_execution' }] } },
];

export const vendorTools: VendorToolFormat = {
  // Other vendors borrow the protocol for their own models, without the tools.
  rules: ({ family = 'claude' }) => (family === 'claude' ? RULES : []),
  force: (tool) => ({ tool_choice: tool ? { type: 'tool', name: tool.name } : { type: 'any' } }),
};
