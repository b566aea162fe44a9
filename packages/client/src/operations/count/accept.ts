import type { ChatRequest } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import { acceptChat } from '../chat/request/accept.js';
import { acceptAnswerFields } from '../object/accept.js';
import type { RunRequest } from '../run/types.js';

export type CountRequest = ChatRequest & Partial<Omit<RunRequest, 'messages' | 'tools'>>;

/** Checks and copies a request to count, which may be that of `object` or `run`. */
export function acceptCount(given: CountRequest): CountRequest {
  if (!isObject(given as unknown) || 'toJSON' in given) return acceptChat(given);
  const { schema, schemaName, repairs, maxSteps, approvals, prepareStep, stopWhen, onStep, ...request } = given;
  return { ...acceptChat(request), ...(schema !== undefined && acceptAnswerFields({ schema, schemaName })) };
}
