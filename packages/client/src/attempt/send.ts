import type { HttpRequest } from '@hermes/provider-core';
import { joinUrl } from '@hermes/provider-core/hooks';
import { memo } from '@hermes/provider-core/internal';
import { checkedHeaders } from '../call/headers.js';
import type { Wait } from '../call/lifetime.js';
import { exchange, type OpenBody } from '../transport/exchange.js';
import { USER_AGENT } from '../transport/user-agent.js';
import { readText } from '../transport/whole-body.js';
import { runHook, type Session } from './attempt.js';
import { classify } from './classify.js';

/** A request before it has an address or credentials. */
export interface Outgoing {
  /** A path under the base URL, or a whole URL. */
  path: string;
  /** With a body the method is POST, and without one GET. */
  body?: string | Uint8Array;
  stream?: boolean;
  headers?: Record<string, string>;
  anonymous?: boolean;
}

const urlsUnder = memo((baseUrl) =>
  memo((path) => {
    const { origin, pathname, search } = new URL(/^https?:/i.test(path) ? path : joinUrl(baseUrl, path));
    return origin + pathname + search;
  }),
);

function keyHeader({ authHeader, protocol }: Session, key: string): Record<string, string> {
  const name = authHeader?.toLowerCase() ?? protocol.authHeader ?? 'authorization';
  return { [name]: name === 'authorization' ? `Bearer ${key}` : key };
}

/** Gives a request its URL and headers. The user's headers beat the key, which beats the profile's headers. */
export function address(session: Session, outgoing: Outgoing, key: string | undefined): HttpRequest {
  const { path, body } = outgoing;
  const headers: Record<string, string> = {
    'user-agent': USER_AGENT,
    accept: outgoing.stream ? 'text/event-stream' : 'application/json',
  };
  if (body !== undefined) headers['content-type'] = 'application/json';
  const auth = key && !outgoing.anonymous ? keyHeader(session, key) : undefined;
  const { target, protocol, context } = session;
  Object.assign(headers, protocol.headers, target.profileHeaders, outgoing.headers, auth, target.userHeaders);
  return { url: urlsUnder(context.baseUrl)(path), method: body === undefined ? 'GET' : 'POST', headers, body };
}

async function authorize(session: Session, outgoing: Outgoing, request: HttpRequest): Promise<HttpRequest> {
  const { target, context, refusal } = session;
  const rejected = refusal !== undefined;
  const granted = await runHook(session, 'authorize', () =>
    target.profile.authorize?.(request, { ...context, rejected }),
  );
  if (!granted) return request;
  if (granted.baseUrl && !target.userUrl) context.baseUrl = granted.baseUrl;
  const authorized = address(session, outgoing, granted.token ?? session.key);
  Object.assign(authorized.headers, checkedHeaders(granted.headers));
  return authorized;
}

/** Addresses, authorizes and sends a request. A status outside 2xx throws a classified error. */
export async function send<T>(session: Session, outgoing: Outgoing, wait: Wait, open: OpenBody<T>): Promise<T> {
  const { profile } = session.target;
  let request = address(session, outgoing, session.key);
  if (profile.authorize && !outgoing.anonymous) request = await authorize(session, outgoing, request);
  // Credentials that came back unchanged would only be refused again.
  if (session.refusal && JSON.stringify(request.headers) === JSON.stringify(session.refusal.headers))
    throw session.refusal.error;
  session.sent = request;
  const sender = session.state.transport.sender(request.url.slice(0, request.url.indexOf('/', 8)));
  return exchange(sender, request, wait, (status, headers) => {
    if (status < 300) return open(status, headers);
    return readText('errorBody', (text) => {
      throw classify(text, { status, headers, profile });
    });
  });
}
