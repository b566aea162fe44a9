import type { Effort, JsonObject } from '@hermes/provider-core';
import { clampEffort, reasoningSetting, wantedEffort } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';
import { type Conversation, claudeThinking, type ProtocolRequest } from '@hermes/provider-core/protocol';
import type { Traits } from './traits.js';

interface ReasoningFields {
  /** Goes in `additionalModelRequestFields`. */
  modelFields?: JsonObject;
  /** The caller's fields, less those that reasoning rules out. */
  fields: ProtocolRequest['fields'];
}

/** `value` under a path of keys. */
export function nested(path: readonly string[], value: unknown): JsonObject {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as JsonObject;
}

function effortFields(field: NonNullable<Traits['effortField']>, effort: Effort): JsonObject {
  if (field !== 'reasoningConfig') return nested(field.split('.'), effort);
  return { [field]: effort === 'none' ? { type: 'disabled' } : { type: 'enabled', maxReasoningEffort: effort } };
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
  const { effortField, effortsWithLimits } = traits;
  if (!effortField || !request.rules.efforts?.length) {
    adjust('reasoning', 'dropped', 'no reasoning field is known for this model id on Converse');
    return { fields };
  }
  const limited = (request.maxTokens ?? fields.temperature ?? fields.top_p ?? fields.top_k) !== undefined;
  const efforts = (limited && effortsWithLimits) || request.rules.efforts;
  const effort = clampEffort(wantedEffort(setting), efforts, setting === 'on' ? undefined : adjust);
  return { modelFields: effortFields(effortField, effort), fields };
}
