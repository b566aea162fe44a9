import type { CountContext } from '@hermes/provider-core';
import type { WireRequest } from '@hermes/provider-core/protocol';

/** Only the `generateContentRequest` form counts the system text and the tools. */
export async function countTokens({ path, body }: WireRequest, { postJson }: CountContext): Promise<unknown> {
  const model = path.slice(1, path.lastIndexOf(':'));
  return (await postJson(`/${model}:countTokens`, { generateContentRequest: { model, ...body } })).totalTokens;
}
