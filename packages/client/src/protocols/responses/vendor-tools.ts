import type { VendorToolRule } from '@hermes/provider-core';
import type { VendorToolFormat } from '@hermes/provider-core/protocol';

const search = {
  type: 'web_search',
  filters: { allowed_domains: '$allowed_domains' },
  search_context_size: '$search_context_size',
  user_location: '$user_location',
};
const interpreter = { type: 'code_interpreter', container: { type: 'auto' } };

/** Without `include`, a reply leaves out the pages that were found and what the code printed. */
const RULES: VendorToolRule[] = [
  { type: 'web_search', body: { tools: [search], include: ['web_search_call.action.sources'] } },
  { type: 'code_execution', body: { tools: [interpreter], include: ['code_interpreter_call.outputs'] } },
];

export const vendorTools: VendorToolFormat = {
  rules: ({ family = 'gpt' }) => (family === 'gpt' ? RULES : []),
  force: (tool) => ({ tool_choice: tool ? { type: tool.type } : 'required' }),
};
