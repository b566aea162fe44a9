import type { CountContext } from '@hermes/provider-core';
import { onlyFields, type WireRequest } from '@hermes/provider-core/protocol';

const COUNTED = /^(messages|system|toolConfig|additionalModelRequestFields)$/;
/** CountTokens takes a foundation model, and refuses the id of an inference profile such as `us.anthropic.…`. */
const PROFILE_PREFIX = /^(us|us-gov|eu|apac|jp|au|ca|global)\./;

export async function countTokens({ body }: WireRequest, { model, postJson }: CountContext): Promise<unknown> {
  const path = `/model/${encodeURIComponent(model.replace(PROFILE_PREFIX, ''))}/count-tokens`;
  return (await postJson(path, { input: { converse: onlyFields(body, COUNTED) } })).inputTokens;
}
