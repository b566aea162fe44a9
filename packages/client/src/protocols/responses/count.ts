import type { CountContext } from '@hermes/provider-core';
import { onlyFields, type WireRequest } from '@hermes/provider-core/protocol';

/** The endpoint answers 400 to the fields that only shape a reply, such as `store` and `include`. */
const COUNTED =
  /^(model|input|instructions|tools|tool_choice|parallel_tool_calls|text|reasoning|truncation|conversation|previous_response_id|personality)$/;

export async function countTokens({ path, body }: WireRequest, { postJson }: CountContext): Promise<unknown> {
  return (await postJson(`${path}/input_tokens`, onlyFields(body, COUNTED))).input_tokens;
}
