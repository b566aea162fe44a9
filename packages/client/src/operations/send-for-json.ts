import type { JsonObject } from '@hermes/provider-core';
import { type Outgoing, send } from '../request/http.js';
import type { Session } from '../request/session.js';
import { parseBody } from '../response/read-reply.js';
import type { Wait } from '../transport/lifetime.js';
import { readText } from '../transport/whole-body.js';

/** Sends a request whose reply is one JSON value. */
export function sendForJson(session: Session, outgoing: Outgoing, wait: Wait): Promise<JsonObject | unknown[]> {
  const { profile } = session.target;
  return send(session, outgoing, wait, (status, headers) =>
    readText('body', (text) => parseBody(text.trim(), { status, headers, profile })),
  );
}
