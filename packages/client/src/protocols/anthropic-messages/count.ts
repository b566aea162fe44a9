import type { CountContext } from '@hermes/provider-core';
import { onlyFields, type WireRequest } from '@hermes/provider-core/protocol';

/** The endpoint answers 400 to the fields that only shape a reply, such as `max_tokens`. */
const COUNTED =
  /^(model|messages|system|tools|tool_choice|thinking|output_config|cache_control|context_management|mcp_servers|speed)$/;

export async function countTokens({ path, body }: WireRequest, { postJson }: CountContext): Promise<unknown> {
  return (await postJson(`${path}/count_tokens`, onlyFields(body, COUNTED))).input_tokens;
}
