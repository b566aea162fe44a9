import type { JsonObject } from '@hermes/provider-core';
import { clampEffort, reasoningSetting } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';
import { type Conversation, claudeThinking, type ProtocolRequest } from '@hermes/provider-core/protocol';
import type { Traits } from './traits.js';

interface ReasoningFields {
  /** Goes in `additionalModelRequestFields`. */
  modelFields?: JsonObject;
  /** The caller's fields, less those that reasoning rules out. */
  fields: ProtocolRequest['fields'];
}

/** Converse has no common field for reasoning: each family has its own. */
export function reasoningFields(request: ProtocolRequest, conversation: Conversation, traits: Traits): ReasoningFields {
  if (request.rules.family === 'claude') {
    const { thinking, effort, fields } = claudeThinking(request, conversation);
    return { modelFields: compact({ thinking, output_config: effort && { effort } }), fields };
  }
  const { fields, adjust } = request;
  const setting = reasoningSetting(request.reasoning);
  if (setting === 'unset') return { fields };
  if (!traits.reasoning) {
    adjust('reasoning', 'dropped', 'no reasoning field is known for this model id on Converse');
    return { fields };
  }
  const limited = (request.maxTokens ?? fields.temperature ?? fields.top_p ?? fields.top_k) !== undefined;
  const efforts = (limited && traits.reasoning.effortsWithLimits) || traits.reasoning.efforts;
  const effort =
    setting === 'on'
      ? clampEffort('medium', efforts)
      : clampEffort(setting === 'off' ? 'none' : setting, efforts, adjust);
  return { modelFields: traits.reasoning.fields(effort), fields };
}
