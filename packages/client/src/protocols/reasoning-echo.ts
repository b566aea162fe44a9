import type { Adjust, AssistantMessage, ModelRules } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';
import type { RepairContext } from '@hermes/provider-core/protocol';

/** A message without some fields, each of which is listed as dropped. */
export function without(
  message: AssistantMessage,
  fields: (keyof AssistantMessage)[],
  index: number,
  reason: string,
  adjust: Adjust,
): AssistantMessage {
  let copy: AssistantMessage | undefined;
  for (const field of fields) {
    if (message[field] === undefined) continue;
    copy ??= { ...message };
    delete copy[field];
    adjust(`messages[${index}].${field}`, 'dropped', reason);
  }
  return copy ?? message;
}

/** Whether the target wants each assistant turn's reasoning sent back. */
export function mustEcho({ reasoningEcho }: RepairContext['profile'], rules: ModelRules): boolean {
  return reasoningEcho ? reasoningEcho === 'required' : rules.echoesReasoning === true;
}

/** The reasoning that a turn must carry. An empty one is refused, and `reasoning` beside a call is another model's. */
export function echoText(message: AssistantMessage): string {
  const promoted = message.reasoning_content == null && !message.tool_calls?.length ? message.reasoning : undefined;
  return asString(message.reasoning_content) || asString(promoted) || ' ';
}
