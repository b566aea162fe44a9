import type { JsonObject } from '@hermes/provider-core';
import type { Wait } from '../call/lifetime.js';
import { parseBody } from '../operations/chat/reply/read-reply.js';
import { readText } from '../transport/whole-body.js';
import type { Session } from './attempt.js';
import { type Outgoing, send } from './send.js';

/** Sends a request whose reply is one JSON value. */
export function sendForJson(session: Session, outgoing: Outgoing, wait: Wait): Promise<JsonObject | unknown[]> {
  const { profile } = session.target;
  return send(session, outgoing, wait, (status, headers) =>
    readText('body', (text) => parseBody(text.trim(), { status, headers, profile })),
  );
}
