import type { ChatRequest } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { acceptChat } from '../chat/request/accept.js';

/** A run's tool, without the keys that only the run reads. */
function declared(tool: unknown): unknown {
  if (!isObject(tool) || !isObject(tool.function)) return tool;
  const { execute, needsApproval, timeoutMs, ...rest } = tool;
  return { type: 'function', ...rest };
}

/** Checks and copies a request to count, whose tools may be those of a run. */
export function acceptCount(given: ChatRequest): ChatRequest {
  const tools: unknown = given?.tools;
  return acceptChat(Array.isArray(tools) ? { ...given, tools: tools.map(declared) as ChatRequest['tools'] } : given);
}
