import { type Awaitable, type HttpRequest, type JsonObject, type Protocol, ProviderError } from '@hermes/provider-core';
import { joinUrl } from '@hermes/provider-core/hooks';
import { memo } from '@hermes/provider-core/internal';
import { parseExact, stringifyExact } from '@hermes/provider-core/json';
import { checkedHeaders } from '../call/headers.js';
import type { AttemptInfo } from '../call/middleware.js';
import { maskBody, maskError, masker, maskHeaders } from '../call/secrets.js';
import type { Wait } from '../call/wait.js';
import { checkKey } from '../target/credentials.js';
import { runHook } from '../target/hooks.js';
import { exchange, type OpenBody } from '../transport/exchange.js';
import { USER_AGENT } from '../transport/user-agent.js';
import { TextReader } from '../transport/whole-body.js';
import { type Attempt, caOf, secretsOfAttempt, userHeadersOf } from './attempt.js';
import { classify } from './classify.js';
import { afterHead, askForDetour } from './reroute.js';

/** A request before it has an address or credentials. */
export interface Outgoing {
  /** A path under the base URL, or a whole URL. */
  path: string;
  /** With a body the method is POST, and without one GET. */
  body?: string | Uint8Array;
  /** What `body` encodes, if it is JSON, for middleware to see. */
  json?: JsonObject;
  /** The wire format's own headers, and the one in which it takes the key. Default: a bearer token. */
  format?: Pick<Protocol, 'headers' | 'authHeader' | 'advice'>;
  stream?: boolean;
  /** From the profile's hooks. */
  headers?: Record<string, string>;
  /** Sent above all others, whose values they already hold where those matter. */
  lastHeaders?: Record<string, string>;
  /** It is billed on arrival, so the transport must not send it twice. */
  once?: boolean;
  /** Send no key. */
  anonymous?: boolean;
}

const urlsUnder = memo((baseUrl) =>
  memo((path) => {
    const { origin, pathname, search } = new URL(/^https?:/i.test(path) ? path : joinUrl(baseUrl, path));
    return origin + pathname + search;
  }),
);

function keyHeader(
  { profile, destination: { authHeader } }: Attempt,
  { format }: Outgoing,
  key: string,
): Record<string, string> {
  const name = authHeader?.toLowerCase() ?? format?.authHeader ?? 'authorization';
  return { [name]: name === 'authorization' ? `${profile.authScheme ?? 'Bearer'} ${key}` : key };
}

/** Gives a request its URL and headers. The user's headers beat the key, which beats the profile's headers. */
export function address(
  attempt: Attempt,
  outgoing: Outgoing,
  key: string | undefined,
  baseUrl: string = attempt.context.baseUrl,
): HttpRequest {
  const { body, format } = outgoing;
  const { destination } = attempt;
  const path = destination.rewritePath?.(outgoing.path, outgoing.stream ?? false) ?? outgoing.path;
  const headers: Record<string, string> = {
    'user-agent': USER_AGENT,
    accept: outgoing.stream ? 'text/event-stream' : 'application/json',
  };
  if (body !== undefined) headers['content-type'] = 'application/json';
  const auth = key && !outgoing.anonymous ? keyHeader(attempt, outgoing, key) : undefined;
  Object.assign(
    headers,
    format?.headers,
    attempt.endpoint.profileHeaders,
    destination.headers,
    outgoing.headers,
    auth,
    userHeadersOf(attempt),
    outgoing.lastHeaders,
  );
  return {
    url: urlsUnder(baseUrl)(path),
    method: body === undefined ? 'GET' : 'POST',
    headers,
    body,
    once: outgoing.once,
  };
}

async function authorize(attempt: Attempt, outgoing: Outgoing, request: HttpRequest): Promise<HttpRequest> {
  const { profile, context, endpoint } = attempt;
  const rejected = attempt.rejection !== undefined;
  const granted = await runHook(profile, 'authorize', () => profile.authorize?.(request, { ...context, rejected }));
  if (!granted) return request;
  const baseUrl = (!endpoint.userUrl && granted.baseUrl) || context.baseUrl;
  const authorized = address(attempt, outgoing, granted.token ?? attempt.key, baseUrl);
  Object.assign(authorized.headers, checkedHeaders(granted.headers));
  return authorized;
}

/** A request as it may be shown. The body is masked only if it is read, because a long one costs time. */
export function maskedRequest(
  attempt: Attempt,
  request: HttpRequest,
  json: JsonObject | undefined,
): Pick<AttemptInfo, 'url' | 'headers' | 'body'> {
  const secrets = secretsOfAttempt(attempt, request);
  return {
    url: masker(secrets)(request.url),
    headers: maskHeaders(request.headers, secrets),
    get body() {
      // Parts of a body are shared with other calls, so whoever reads it gets a copy.
      return json && maskBody(parseExact(stringifyExact(json)) as JsonObject, secrets);
    },
  };
}

/** Completes an error of this attempt, and masks it, before anyone else sees it. */
export function finishError(attempt: Parameters<typeof secretsOfAttempt>[0], error: ProviderError): void {
  attempt.log.reply?.explain(error);
  maskError(error, secretsOfAttempt(attempt));
  error.provider ??= attempt.endpoint.profile.name;
}

function transmit<T>(attempt: Attempt, { format }: Outgoing, request: HttpRequest, open: OpenBody<T>): Promise<T> {
  const { state, profile, wait, detour } = attempt;
  const origin = request.url.slice(0, request.url.indexOf('/', 8));
  const read: OpenBody<T> = (status, headers) => {
    if (status < 300) return open(status, headers);
    return new TextReader('errorBody', (text) => {
      throw classify(text, { status, headers, profile });
    });
  };
  const watch: OpenBody<Awaitable<T>> = (status, headers) =>
    afterHead(read(status, headers), (head) => askForDetour(attempt, request, { status, head }));
  const sender = state.transport.sender(origin, caOf(profile));
  const sent = exchange(sender, request, wait as Wait, profile.reroute && !detour ? watch : read) as Promise<T>;
  if (!format?.advice) return sent;
  return sent.catch((error: unknown) => {
    const advice = error instanceof ProviderError && format.advice?.[error.kind];
    if (advice) error.message = `${error.message.replace(/\.?$/, '.')} ${advice}`;
    throw error;
  });
}

/** Throws a `config` error unless the attempt has a credential, or needs none. */
export function requireKey(attempt: Attempt): void {
  checkKey(attempt.state, attempt.endpoint, attempt.key, userHeadersOf(attempt));
}

/** Addresses, authorizes and sends a request, inside the client's middleware. A status outside 2xx throws. */
export function send<T>(attempt: Attempt, outgoing: Outgoing, open: OpenBody<T>): Promise<T> {
  const { profile, rejection } = attempt;
  if (!outgoing.anonymous) requireKey(attempt);
  const request = address(attempt, outgoing, attempt.key);
  const hasHooks = profile.authorize || profile.reroute || rejection;
  if (!hasHooks) return dispatch(attempt, outgoing, request, open);
  return passHooks(attempt, outgoing, request).then((passed) => dispatch(attempt, outgoing, passed, open));
}

/** Lets the profile authorize a request, and then ask for another way to send it. */
async function passHooks(attempt: Attempt, outgoing: Outgoing, given: HttpRequest): Promise<HttpRequest> {
  const { profile, rejection } = attempt;
  const request = profile.authorize && !outgoing.anonymous ? await authorize(attempt, outgoing, given) : given;
  // Credentials that came back unchanged would only be refused again.
  if (rejection && JSON.stringify(request.headers) === JSON.stringify(rejection.headers)) throw rejection.error;
  if (profile.reroute && !attempt.detour) await askForDetour(attempt, request);
  return request;
}

function dispatch<T>(attempt: Attempt, outgoing: Outgoing, request: HttpRequest, open: OpenBody<T>): Promise<T> {
  const { state, call, profile, model } = attempt;
  attempt.log.sent = request;
  if (!state.middleware.attempt) return transmit(attempt, outgoing, request, open);

  const info = Object.assign(maskedRequest(attempt, request, outgoing.json), {
    id: call.id,
    provider: profile.name,
    model,
  });
  return state.middleware.attempt(info, () =>
    transmit(attempt, outgoing, request, open).catch((error: unknown) => {
      if (error instanceof ProviderError && !call.lifetime.cancelled) finishError(attempt, error);
      throw error;
    }),
  );
}
