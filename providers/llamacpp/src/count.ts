import type { CountContext } from '@hermes/provider-core';
import { replaceInPath } from '@hermes/provider-core/hooks';
import type { WireRequest } from '@hermes/provider-core/protocol';

/** The server writes the prompt with the model's chat template, and then tokenizes it as it would for a chat. */
export async function countTokens(
  { path, body }: WireRequest,
  { apiMode, baseUrl, postJson }: CountContext,
): Promise<unknown> {
  if (apiMode === 'anthropic_messages') return (await postJson(`${path}/count_tokens`, body)).input_tokens;
  // The template leaves only a marker where an image or a sound is.
  if (apiMode !== 'chat_completions' || /"type":"(image_url|input_audio)"/.test(JSON.stringify(body.messages)))
    return undefined;
  const atRoot = (endpoint: string): string => replaceInPath(baseUrl, /(\/v1)?$/, endpoint);
  const { prompt } = await postJson(atRoot('/apply-template'), body);
  if (typeof prompt !== 'string') return undefined;
  const { tokens } = await postJson(atRoot('/tokenize'), { model: body.model, content: prompt, add_special: true });
  return Array.isArray(tokens) ? tokens.length : undefined;
}
