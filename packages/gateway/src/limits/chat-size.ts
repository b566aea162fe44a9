import type { Adjustment, ChatRequest, JsonObject } from '@hermes/provider-core';
import { asObject, asString, isObject } from '@hermes/provider-core/json';
import { BYTES_PER_TOKEN, type Size } from './meter.js';

/** An image or a page is billed by what it shows, and not by the length of its base64. */
const TOKENS_PER_ATTACHMENT = 1600;
/** Other servers' names for the output cap. */
const OTHER_CAPS = ['max_output_tokens', 'max_new_tokens', 'n_predict', 'num_predict', 'maxTokens'];
const CAPS = ['max_tokens', 'max_completion_tokens', ...OTHER_CAPS];

/** The objects in which a caller can set a cap. */
function capHolders(request: ChatRequest): JsonObject[] {
  const fields = asObject(request);
  const extra = asObject(request.extra_body);
  return [
    fields,
    fields.options,
    fields.inferenceConfig,
    request.extra_body,
    extra.options,
    extra.inferenceConfig,
  ].filter(isObject);
}

function largestCap(request: ChatRequest): number | undefined {
  let cap = 0;
  for (const holder of capHolders(request)) for (const name of CAPS) cap = Math.max(cap, Number(holder[name]) || 0);
  return Math.min(cap, 1e7) || undefined;
}

function droppedCap(path: string): Adjustment {
  return { path, action: 'dropped', reason: "it would let the reply run past this key's budget", by: 'gateway' };
}

/**
 * Gives a request a cap that a budget can rely on. A target may ignore a cap under another server's name, or obey it
 * first, and llama.cpp and Ollama read -1 as no limit.
 */
export function adoptCap(request: ChatRequest, adjustments: Adjustment[]): void {
  for (const holder of capHolders(request)) {
    for (const name of OTHER_CAPS) {
      if (holder[name] == null || Number(holder[name]) > 0) continue;
      delete holder[name];
      adjustments.push(droppedCap(name));
    }
  }
  const cap = (request.max_tokens ?? request.max_completion_tokens) == null && largestCap(request);
  if (cap) request.max_tokens = cap;
}

/** Takes such caps out of a body that may go on as it was written. Its dialect puts the request's cap in. */
export function dropOtherCaps(body: JsonObject, request: ChatRequest, adjustments: Adjustment[]): void {
  for (const name of CAPS) {
    if (body[name] == null) continue;
    if (body[name] !== request.max_tokens) adjustments.push(droppedCap(name));
    delete body[name];
  }
}

function attachmentOf(part: unknown): string {
  const { image_url: image, file, input_audio: audio } = asObject(part);
  return asString(asObject(image).url ?? asObject(file).file_data ?? asObject(audio).data);
}

/** A request that has not been checked yet, measured by the size of the body that it came in. */
export function sizeOfChat(request: ChatRequest, bodyBytes: number): Size {
  let inputTokens = bodyBytes / BYTES_PER_TOKEN;
  for (const message of Array.isArray(request.messages) ? request.messages : []) {
    if (!Array.isArray(message?.content)) continue;
    for (const part of message.content) {
      const { length } = attachmentOf(part);
      if (length) inputTokens += TOKENS_PER_ATTACHMENT - length / BYTES_PER_TOKEN;
    }
  }
  return {
    inputTokens: Math.max(1, Math.ceil(inputTokens)),
    outputTokens: largestCap(request),
  };
}

/** Lowers the output cap, so that the reply cannot run past the end of a budget. */
export function capOutput(request: ChatRequest, tokens: number, adjustments: Adjustment[]): void {
  for (const holder of capHolders(request)) for (const name of CAPS) if (name in holder) delete holder[name];
  request.max_tokens = tokens;
  const reason = `little of this key's daily budget is free, so the reply is limited to ${tokens} tokens`;
  adjustments.push({ path: 'max_tokens', action: 'changed', reason, by: 'gateway' });
}
