import type { ChatRequest } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { acceptChat } from '../chat/request/accept.js';
import { acceptAnswerFields } from '../object/accept.js';
import type { RunRequest } from '../run/types.js';

export type CountRequest = ChatRequest & Partial<Omit<RunRequest, 'messages' | 'tools'>>;

/** A run's tool, without the keys that only the run reads. */
function declared(tool: unknown): unknown {
  if (!isObject(tool) || !isObject(tool.function)) return tool;
  const { execute, needsApproval, timeoutMs, ...rest } = tool;
  return { type: 'function', ...rest };
}

/** Checks and copies a request to count, which may be that of `object` or `run`. */
export function acceptCount(given: CountRequest): CountRequest {
  if (!isObject(given as unknown) || 'toJSON' in given) return acceptChat(given);
  const { schema, schemaName, repairs, maxSteps, approvals, prepareStep, stopWhen, onStep, ...request } = given;
  if (Array.isArray(request.tools)) request.tools = request.tools.map(declared) as ChatRequest['tools'];
  return { ...acceptChat(request), ...(schema !== undefined && acceptAnswerFields({ schema, schemaName })) };
}
