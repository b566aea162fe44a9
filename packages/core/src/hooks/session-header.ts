import type { HookContext } from '../profile/types.js';

/** The session id as a header, if there is one. What a header cannot hold is percent-encoded. */
export function sessionHeader(name: string, { sessionId }: HookContext): Record<string, string> {
  return sessionId ? { [name]: sessionId.toWellFormed().replace(/[^!-~]+/g, encodeURIComponent) } : {};
}
