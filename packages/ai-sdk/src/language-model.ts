import type { LanguageModelV3, LanguageModelV3GenerateResult, LanguageModelV3StreamResult } from '@ai-sdk/provider';
import type { Client } from '@hermes/provider-client';
import { rethrow } from './errors.js';
import { ownHeaders } from './headers.js';
import { type CallOptions, toRequest } from './request.js';
import { toContent, toFinish, toResponse } from './result.js';
import { openStream } from './stream.js';
import { askForObject } from './structured.js';
import { adjustmentWarnings } from './warnings.js';

/** Version 3 of the specification is the one that both AI SDK 6 and 7 take. */
export function languageModel(client: Client, modelId: string): LanguageModelV3 {
  async function doGenerate(options: CallOptions): Promise<LanguageModelV3GenerateResult> {
    const { request, warnings } = toRequest(modelId, options);
    const call = { signal: options.abortSignal, headers: ownHeaders(options.headers) };
    const reply = askForObject(client, request, call) ?? client.chat(request, { ...call, jsonModeFallback: true });
    const result = await reply.catch(rethrow);
    return {
      content: toContent(result, options.tools),
      ...toFinish(result),
      response: { ...toResponse(result), headers: result.response.headers },
      warnings: [...warnings, ...adjustmentWarnings(result.adjustments)],
    };
  }

  async function doStream(options: CallOptions): Promise<LanguageModelV3StreamResult> {
    const { request, warnings } = toRequest(modelId, options);
    return { stream: await openStream(client, request, warnings, options).catch(rethrow) };
  }

  // Many providers cannot fetch a link, so the SDK downloads every one.
  return { specificationVersion: 'v3', provider: 'hermes', modelId, supportedUrls: {}, doGenerate, doStream };
}
