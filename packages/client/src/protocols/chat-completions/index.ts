import type { Protocol } from '@hermes/provider-core';
import { repairHistory, repairRequest, repairTools } from './repair.js';
import { buildRequest } from './request.js';
import { ChatDecoder } from './response.js';

/** OpenAI's Chat Completions, as most vendors and local servers speak it. */
export default {
  name: 'chat_completions',
  repairRequest,
  repairHistory,
  repairTools,
  buildRequest,
  decode: (sink) => new ChatDecoder(sink),
  vendorTools: { force: () => ({ tool_choice: 'required' }) },
  // Ids reach the model's own template here, so the model sets the rule.
  toolCallIds: (rules) => rules.toolCallIds,
  cacheMarkers: {
    isMarked: (message) => 'cache_control' in message,
    // Marking a tool message turns its string into a list, which some servers refuse.
    canMark: ({ role }, profile) => role !== 'tool' || profile.supportsVisionToolMessages,
  },
  structuredOutput: (rules) => (rules.refusesSchema ? 'tool' : 'native'),
} satisfies Protocol as Protocol;
