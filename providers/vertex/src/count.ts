import type { CountContext } from '@hermes/provider-core';
import { onlyFields } from '@hermes/provider-core/protocol';

const COUNTED = /^(contents|systemInstruction|tools|generationConfig)$/;
const LOCATION = /^.*?\/v1\w*\/projects\/[^/]+\/locations\/[^/]+/;

/** Vertex counts for Gemini only in Gemini's own format. */
export async function countGeminiTokens({ baseUrl, buildFor, postJson }: CountContext): Promise<unknown> {
  const url = new URL(baseUrl);
  const location = LOCATION.exec(url.pathname)?.[0];
  // A base URL that names no project is a proxy's, which may have only Chat Completions.
  if (!location) return undefined;
  const { path, body } = await buildFor('gemini');
  url.pathname = `${location}/publishers/google${path.replace(/:\w+$/, ':countTokens')}`;
  return (await postJson(url.href, onlyFields(body, COUNTED))).totalTokens;
}
