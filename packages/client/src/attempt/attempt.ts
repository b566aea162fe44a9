import {
  type Adjustment,
  type Awaitable,
  type ChatResult,
  type Detour,
  type HookContext,
  type HttpRequest,
  type Protocol,
  ProviderError,
  type ProviderProfile,
  type Reasoning,
  type Route,
} from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { andThen, MASK, secretsIn } from '@hermes/provider-core/internal';
import { adjuster } from '../call/adjustments.js';
import type { Call } from '../call/call.js';
import type { Secrets } from '../call/secrets.js';
import type { Wait } from '../call/wait.js';
import { loadOnce } from '../protocols/load-once.js';
import { fixedKeys } from '../target/credentials.js';
import { callHook } from '../target/hooks.js';
import { askForRoute, type Destination, destinationOf } from '../target/route.js';
import type { ClientState } from '../target/state.js';
import { type Endpoint, expandUrl, type Target } from '../target/target.js';
import { fetchThrough } from '../transport/as-fetch.js';
import type { Send } from '../transport/types.js';

/** Credentials that the server has just refused. */
export interface Rejection {
  key: string | undefined;
  headers: Record<string, string>;
  error: ProviderError;
}

/** What an attempt has done so far. Each entry is written once, by the step that does it. */
export interface AttemptLog {
  readonly adjustments: Adjustment[];
  /** The last request that went out. */
  sent?: HttpRequest;
  /** The reply, once it has begun. It can add what had arrived to an error. */
  reply?: { explain(error: ProviderError): void; snapshot?(): ChatResult };
  /** The way that the profile's `reroute` hook chose instead, which ended the attempt. */
  detour?: Detour;
}

/** What is known of an attempt before it has been routed. */
export interface AttemptPlan extends Target {
  readonly state: ClientState;
  readonly call: Call;
  readonly isFallback: boolean;
  readonly key: string | undefined;
  /** Set on the one attempt that follows a refusal of renewable credentials. */
  readonly rejection?: Rejection;
  /** Replaces the profile's route, once its `reroute` hook has asked for that. */
  readonly detour?: Detour;
  /** Bounds the attempt. A dry run has none. */
  readonly wait?: Wait;
  readonly log: AttemptLog;
}

/** One try at one target, routed to a URL and a protocol. Only its log changes. */
export interface Attempt extends AttemptPlan {
  readonly profile: ProviderProfile;
  readonly destination: Destination;
  readonly context: Readonly<HookContext>;
}

/** What a request tells the profile's hooks. */
export interface Hints {
  sessionId?: string;
  reasoning?: Reasoning;
}

const refuseFetch = (): Promise<never> => Promise.reject(new ProviderError('config', 'A dry run uses no network.'));

/** A profile whose key is obtained late, as from a command, gives hooks a placeholder, which its `authorize` replaces. */
async function withRealKey(
  profile: ProviderProfile,
  context: HookContext,
  url: string,
  init?: RequestInit,
): Promise<RequestInit | undefined> {
  const headers = new Headers(init?.headers);
  if (headers.get('authorization') !== `Bearer ${MASK}` || !sameOrigin(url, context.baseUrl)) return init;
  const granted = await profile.authorize?.(
    { url, method: init?.method ?? 'GET', headers: {} },
    { ...context, rejected: false },
  );
  if (granted?.token) headers.set('authorization', `Bearer ${granted.token}`);
  return { ...init, headers };
}

/** The `fetch` that a profile's hooks get. It trusts the profile's own authorities at the profile's origin alone. */
function hookFetch(
  state: ClientState,
  profile: ProviderProfile,
  key: string | undefined,
  context: () => HookContext,
): typeof fetch {
  if (!profile.getCaCertificates && key !== MASK) return state.fetch;
  const sender = (origin: string): Send =>
    state.transport.sender(origin, sameOrigin(origin, context().baseUrl) ? caOf(profile) : undefined);
  return async (input, init) =>
    fetchThrough({ sender }, state.options, input, await withRealKey(profile, context(), String(input), init));
}

/** The certificate authorities that a profile names for its endpoint. */
export function caOf(profile: ProviderProfile): string | undefined {
  return profile.getCaCertificates && callHook(profile, 'getCaCertificates', () => profile.getCaCertificates?.());
}

export function openAttempt(plan: AttemptPlan, { sessionId, reasoning }: Hints): Awaitable<Attempt> {
  const { state, endpoint, model, key, wait, log } = plan;
  const { profile, settings, userUrl } = endpoint;
  const { reasoning: usual, credentials } = state.options;
  const requested = reasoning ?? (typeof usual === 'function' ? usual({ provider: profile.name, model }) : usual);
  const context: HookContext = {
    model,
    rules: endpoint.rulesOf(model),
    sessionId,
    reasoning: requested,
    requestedReasoning: requested,
    baseUrl: userUrl ?? expandUrl(profile.baseUrl, state.env, profile.name),
    apiMode: settings.apiMode ?? profile.apiMode,
    providerOptions: endpoint.providerOptions,
    apiKey: key,
    keyFromFunction: typeof settings.apiKey === 'function',
    env: state.env,
    credentials,
    fetch: wait ? hookFetch(state, profile, key, () => context) : refuseFetch,
    dryRun: !wait,
    adjust: adjuster(log.adjustments, profile.name),
  };
  return andThen(askForRoute(endpoint, context), (chosen) => routed(plan, context, chosen));
}

function routed(plan: AttemptPlan, context: HookContext, chosen: Route | undefined): Attempt {
  const { state, call, endpoint, model, isFallback, key, rejection, detour, wait, log } = plan;
  const { profile } = endpoint;
  const destination = destinationOf(endpoint, context, chosen);
  context.baseUrl = detour?.baseUrl ?? destination.baseUrl;
  context.apiMode = detour?.apiMode ?? destination.apiMode;
  if (detour) context.adjust('apiMode', 'changed', detour.reason);
  if (isFallback && call.options.headers)
    adjuster(log.adjustments, 'fallback')('headers', 'dropped', "the call's headers were written for another provider");
  return { state, call, endpoint, model, isFallback, key, rejection, detour, wait, log, profile, destination, context };
}

/** The wire protocol that an attempt was routed to. The profile's own serves the profile's `apiMode`. */
export function protocolOf({ state, profile, detour, context: { apiMode } }: Attempt): Awaitable<Protocol> {
  const load = detour?.protocol ?? (apiMode === profile.apiMode && profile.protocol);
  return load ? loadOnce(load) : state.protocol(apiMode, profile);
}

/** The headers that the user gave for this attempt. */
export function userHeadersOf({ endpoint, call, isFallback }: AttemptPlan): Record<string, string> {
  const own = isFallback ? undefined : call.options.headers;
  return own ? { ...endpoint.userHeaders, ...own } : endpoint.userHeaders;
}

/** The credentials that an attempt sent, which a proxy may echo in a response's headers. */
export function credentialsSent(plan: AttemptPlan): Secrets {
  const granted = plan.endpoint.profile.authorize && plan.log.sent?.headers.authorization?.replace(/^\w+ /, '');
  return [plan.key, granted, ...Object.values(userHeadersOf(plan))];
}

function profileSecrets(state: ClientState, endpoint: Endpoint): Secrets {
  try {
    return [...(endpoint.profile.getSecrets?.(state.env) ?? []), ...fixedKeys(state, endpoint)];
  } catch {
    // A key that cannot be read was never sent, and has an error of its own.
    return [];
  }
}

/** Everything that must not be shown of an attempt: keys, the user's headers, and values with a secret's name. */
export function secretsOfAttempt(plan: AttemptPlan, request: HttpRequest | undefined = plan.log.sent): Secrets {
  const { profile, extraBody, userUrl } = plan.endpoint;
  const fields = [extraBody, profile.extraBody, profile.defaultHeaders, request?.headers];
  return [
    plan.key,
    plan.rejection?.key,
    ...profileSecrets(plan.state, plan.endpoint),
    ...secretsIn({ baseUrl: request?.url ?? userUrl, headers: userHeadersOf(plan), fields }),
  ];
}
