import type { Protocol } from '@hermes/provider-core';
import { awaitedId } from './client-actions.js';
import { countTokens } from './count.js';
import { buildRequest, chatPath } from './request.js';
import { ResponsesDecoder } from './response.js';
import { vendorTools } from './vendor-tools.js';

/** OpenAI's Responses API, used without state on the server. */
export default {
  name: 'codex_responses',
  buildRequest,
  chatPath,
  countTokens,
  decode: (sink) => new ResponsesDecoder(sink),
  vendorTools,
  replaysBlocks: true,
  takesSummary: true,
  mergedFields: ['text', 'include'],
  awaitedId,
  toolCallIds: { pattern: '^.{1,64}$' },
  structuredOutput: () => 'native',
} satisfies Protocol as Protocol;
