import type { Protocol } from '@hermes/provider-core';
import { countTokens } from './count.js';
import { listModels } from './list-models.js';
import { buildRequest } from './request.js';
import { decodeBody } from './response.js';
import { streamDecoder } from './stream.js';
import { vendorTools } from './vendor-tools.js';

const converse: Protocol = {
  buildRequest,
  countTokens,
  decode: (sink) => ({ thinkTags: true, body: (body) => decodeBody(body, sink), ...streamDecoder(sink) }),
  vendorTools,
  replaysBlocks: true,
  mergedFields: ['inferenceConfig', 'toolConfig', 'additionalModelRequestFields'],
  toolCallIds: ({ toolCallIds }) => (toolCallIds?.length ? toolCallIds : { pattern: '^[\\w-]{1,64}$' }),
  // Where a tool cannot be forced, `response_format` at least asks in words.
  structuredOutput: ({ forcedTools }) => (forcedTools === 'never' ? 'native' : 'tool'),
  // Bedrock caches for Claude from 3.7 on, which is also when Claude began to think.
  cachesPrompt: (rules) => rules.family === 'claude' && rules.thinking !== 'never',
  listModels,
  conformance: () => import('../conformance.js'),
};

export default converse;
