import type { Protocol } from '@hermes/provider-core';
import { replaceInPath } from '@hermes/provider-core/hooks';
import type { Operations } from '@hermes/provider-core/operations';

export const NATIVE = 'ollama_chat';

export const loadNative = (): Promise<{ default: Protocol }> => import('./native/index.js');

export const nativeOperations: Operations = { embed: () => import('./native/embed.js') };

/** The server's root, under which the native API is at `/api` and the OpenAI-compatible one at `/v1`. */
export function rootOf(baseUrl: string, suffix = ''): string {
  return URL.canParse(baseUrl)
    ? replaceInPath(baseUrl, /(\/(v1(\/chat\/completions)?|api(\/chat)?))?$/, suffix)
    : baseUrl;
}
