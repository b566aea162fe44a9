import type { Protocol } from '@hermes/provider-core';
import { strictTools } from '../tool-schemas/strict-tools.js';
import { countTokens } from './count.js';
import { buildRequest, chatPath } from './request.js';
import { MessagesDecoder } from './response.js';
import { vendorTools } from './vendor-tools.js';

/** Anthropic's Messages API. */
export default {
  name: 'anthropic_messages',
  repairTools: (tools, context) => strictTools(tools, context, true),
  buildRequest,
  chatPath,
  countTokens,
  decode: (sink) => new MessagesDecoder(sink),
  vendorTools,
  replaysBlocks: true,
  mergedFields: ['output_config', 'metadata'],
  headers: { 'anthropic-version': '2023-06-01' },
  authHeader: 'x-api-key',
  toolCallIds: { pattern: '^[\\w-]{1,64}$' },
  defaultMaxTokens: () => 128000,
  needsMaxTokens: true,
  cachesPrompt: ({ family }) => family === 'claude' || family === 'minimax',
  structuredOutput: ({ family, refusesSchema }) => (family === 'claude' && !refusesSchema ? 'native' : 'tool'),
  listModels: (context) => context.list('/v1/models?limit=1000'),
} satisfies Protocol as Protocol;
