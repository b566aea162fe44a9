import {
  type DeviceCodeLogin,
  type ErrorKind,
  type JsonObject,
  ProviderError,
  type ProviderProfile,
} from '@hermes/provider-core';
import { isLoopback, messageOf } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asString, parseJson } from '@hermes/provider-core/json';
import * as oauth from 'oauth4webapi';
import type { SavedLogin } from './format.js';

/** The timeout is long because a refresh token may work only once, so abandoning a slow refresh can lose the login. */
const TIMEOUT_MS = 120_000;

/** One provider's authorization server, and the way to reach it. */
export interface LoginServer {
  profile: ProviderProfile;
  login: DeviceCodeLogin;
  clientId: string;
  fetch: typeof fetch;
  signal?: AbortSignal;
}

/** Parses a login URL, and throws unless it is safe to send a secret to. */
export function secureUrl(url: string, { name }: ProviderProfile): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.protocol === 'https:' || (parsed?.protocol === 'http:' && isLoopback(parsed.hostname))) {
    return parsed.href;
  }
  throw new ProviderError('config', `The login URLs of ${name} must use https, unless they are on this machine.`, {
    provider: name,
  });
}

/** Text from a server with its control characters removed, so that it is safe to print. */
export function printable(text: string): string {
  return text.replace(/\p{C}+/gu, ' ').slice(0, 300);
}

/**
 * Corrects the small departures from the OAuth specification that real servers make. The OAuth library would refuse
 * such a reply, and the new refresh token in it would be lost. The scope and any ID token are dropped, as neither is used.
 */
async function tolerant(response: Response): Promise<Response> {
  const body: JsonObject = { ...asObject(parseJson(await response.text())), id_token: undefined, scope: undefined };
  for (const name in body) if (body[name] === null || body[name] === '') body[name] = undefined;
  body.token_type ??= 'bearer';
  if (body.interval !== undefined) body.interval = Number(body.interval) || 1;
  return Response.json(body, { status: response.ok && body.error ? 400 : response.status });
}

function kindOf(status: number): ErrorKind {
  if (status === 429) return 'rate_limit';
  if (status >= 500 || status === 408) return 'server';
  return status >= 400 ? 'auth' : 'invalid_response';
}

/** Makes an error that is safe to show. The OAuth library's own errors hold whole replies, which may contain tokens. */
function describe(error: unknown, provider: string, status: number | undefined, secret?: string): ProviderError {
  const redact = (text: string): string => printable(secret ? text.replaceAll(secret, '***') : text);
  if (status === undefined) {
    const { cause, name } = asObject(error);
    const reason = redact(messageOf(cause ?? error));
    const kind = name === 'TimeoutError' ? 'timeout' : 'network';
    return new ProviderError(kind, `Cannot reach the login server of ${provider}: ${reason}`, { provider });
  }
  const refusal = error instanceof oauth.ResponseBodyError ? error : undefined;
  const code = refusal && /^[a-z_]{1,40}$/.test(refusal.error) ? redact(refusal.error) : undefined;
  const words = refusal ? [code, secret ? '' : asString(refusal.error_description)] : [messageOf(error)];
  const reason = redact([`HTTP ${status}`, ...words].filter(Boolean).join(': '));
  return new ProviderError(kindOf(status), `The login server of ${provider} answered ${reason}.`, {
    provider,
    status,
    code,
  });
}

type Step<T> = (as: oauth.AuthorizationServer, client: oauth.Client, options: RequestOptions) => Promise<T>;
type RequestOptions = oauth.TokenEndpointRequestOptions & { headers: Record<string, string> };

/** Runs one request to the server. `secret` is the code or token that it carries. */
async function exchange<T>(server: LoginServer, secret: string | undefined, step: Step<T>): Promise<T> {
  const { profile, login, signal } = server;
  const as = {
    issuer: login.tokenUrl,
    token_endpoint: secureUrl(login.tokenUrl, profile),
    device_authorization_endpoint: secureUrl(login.deviceAuthorizationUrl, profile),
  };
  let status: number | undefined;
  // `AbortSignal.timeout` may be collected before it fires when only `AbortSignal.any` holds it.
  const limit = new AbortController();
  const late = new DOMException(`it gave no answer in ${TIMEOUT_MS / 1000} s.`, 'TimeoutError');
  const timer = setTimeout(() => limit.abort(late), TIMEOUT_MS);
  const options: RequestOptions = {
    headers: { 'user-agent': new Headers(profile.defaultHeaders).get('user-agent') ?? 'hermes-cli' },
    signal: signal ? AbortSignal.any([limit.signal, signal]) : limit.signal,
    [oauth.allowInsecureRequests]: true,
    [oauth.customFetch]: async (url, init) => {
      const { fetch } = server;
      const response = await tolerant(await fetch(url, { ...init, body: String(init.body) }));
      status = response.status;
      return response;
    },
  };
  try {
    return await step(as, { client_id: server.clientId }, options);
  } catch (error) {
    signal?.throwIfAborted();
    throw describe(error, profile.name, status, secret);
  } finally {
    clearTimeout(timer);
  }
}

/** When a token expires: the earlier of the reply's `expires_in` and, for a JWT, its `exp` claim. */
function expiryOf({ access_token, expires_in }: oauth.TokenEndpointResponse): number | undefined {
  const claims = asObject(parseJson(Buffer.from(access_token.split('.')[1] ?? '', 'base64url').toString()));
  const seconds = Math.min(asNumber(claims.exp) ?? Infinity, Date.now() / 1000 + (expires_in ?? Infinity));
  const time = new Date(seconds * 1000).getTime();
  return Number.isNaN(time) ? undefined : time;
}

function toLogin(server: LoginServer, tokens: oauth.TokenEndpointResponse, refreshToken?: string): SavedLogin {
  return {
    type: 'oauth',
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token ?? refreshToken,
    expiresAt: expiryOf(tokens),
    issuedAt: Date.now(),
    tokenUrl: server.login.tokenUrl,
    clientId: server.clientId,
  };
}

export function requestDeviceCode(server: LoginServer): Promise<oauth.DeviceAuthorizationResponse> {
  const { scope } = server.login;
  return exchange(server, undefined, async (as, client, options) => {
    const response = await oauth.deviceAuthorizationRequest(as, client, oauth.None(), scope ? { scope } : {}, options);
    return oauth.processDeviceAuthorizationResponse(as, client, response);
  });
}

export function redeemDeviceCode(server: LoginServer, deviceCode: string): Promise<SavedLogin> {
  return exchange(server, deviceCode, async (as, client, options) => {
    const response = await oauth.deviceCodeGrantRequest(as, client, oauth.None(), deviceCode, options);
    return toLogin(server, await oauth.processDeviceCodeResponse(as, client, response));
  });
}

export function redeemRefreshToken(server: LoginServer, refreshToken: string): Promise<SavedLogin> {
  const header = server.login.refreshTokenHeader;
  return exchange(server, refreshToken, async (as, client, options) => {
    const form: Record<string, string> = {};
    if (header) options.headers[header] = refreshToken;
    else form.refresh_token = refreshToken;
    const response = await oauth.genericTokenEndpointRequest(as, client, oauth.None(), 'refresh_token', form, options);
    return toLogin(server, await oauth.processRefreshTokenResponse(as, client, response), refreshToken);
  });
}
