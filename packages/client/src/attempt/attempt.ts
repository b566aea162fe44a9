import {
  type Adjust,
  type Adjustment,
  type ApiMode,
  type Awaitable,
  type ChatRequest,
  type HookContext,
  type HttpRequest,
  type Protocol,
  ProviderError,
  type Reasoning,
} from '@hermes/provider-core';
import { messageOf, pathOf, sameOrigin } from '@hermes/provider-core/hooks';
import { memo } from '@hermes/provider-core/internal';
import { loadProtocol } from '../protocols/load.js';
import type { Concessions } from '../recovery/concessions.js';
import { expandUrl, type Target } from '../target/resolve.js';
import type { ClientState } from '../target/state.js';

/** Credentials that the server has just refused. */
export interface Refusal {
  key: string | undefined;
  headers: Record<string, string>;
  error: ProviderError;
}

interface SessionOptions {
  model: string;
  key: string | undefined;
  concessions: Concessions;
  refusal?: Refusal;
  dryRun?: boolean;
}

/** One attempt at one target, routed to a URL and a protocol. */
export interface Session extends SessionOptions {
  state: ClientState;
  target: Target;
  protocol: Protocol;
  /** The header that takes the key, when the profile names one. */
  authHeader: string | undefined;
  context: HookContext;
  adjustments: Adjustment[];
  /** Whether asking again could give another credential. */
  renewable: boolean;
  /** The last request that went out. */
  sent?: HttpRequest;
  /** The reply, once it has begun. */
  reply?: { explain(error: ProviderError): void };
}

/** Records adjustments under one name. */
export function adjuster({ adjustments }: Pick<Session, 'adjustments'>, by: string): Adjust {
  return (path, action, reason) => void adjustments.push({ path, action, reason, by });
}

/** Runs a profile's hook. What it throws becomes a `config` error that names it. */
export async function runHook<T>(
  { target }: Pick<Session, 'target'>,
  hook: string,
  run: () => Awaitable<T>,
): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof ProviderError) throw error;
    throw new ProviderError('config', `The ${hook} hook of ${target.profile.name} failed: ${messageOf(error)}`);
  }
}

const refuseFetch = (): Promise<never> => Promise.reject(new ProviderError('config', 'A dry run uses no network.'));

/** Checks a base URL, and reads the protocol that its path implies by convention. */
const inspectUrl = memo((baseUrl): { fault?: string; apiMode?: ApiMode } => {
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) return { fault: 'must start with http:// or https://' };
  const { username, password } = new URL(baseUrl);
  if (username || password) return { fault: 'must not hold a user name or password. Use apiKey or headers' };
  return /\/anthropic(\/v1)?$/.test(pathOf(baseUrl)) ? { apiMode: 'anthropic_messages' } : {};
});

function givenReasoning(
  { reasoning, reasoning_effort: effort }: ChatRequest,
  { options }: ClientState,
): Reasoning | undefined {
  return effort ? { ...reasoning, effort: reasoning?.effort ?? effort } : (reasoning ?? options.reasoning);
}

/** Picks the base URL and the protocol for one attempt. */
export async function openSession(
  state: ClientState,
  target: Target,
  options: SessionOptions,
  request?: ChatRequest,
): Promise<Session> {
  const { profile, settings, userUrl } = target;
  const adjustments: Adjustment[] = [];
  const context: HookContext = {
    model: options.model,
    sessionId: request?.session_id || undefined,
    reasoning: request && givenReasoning(request, state),
    baseUrl: userUrl ?? expandUrl(profile.baseUrl, state.env, profile.name),
    apiMode: settings.apiMode ?? profile.apiMode,
    providerOptions: target.providerOptions,
    apiKey: options.key,
    env: state.env,
    credentials: state.options.credentials,
    fetch: options.dryRun ? refuseFetch : state.fetch,
    dryRun: options.dryRun ?? false,
    adjust: adjuster({ adjustments }, profile.name),
  };

  // An endpoint that is known only by its URL gets its protocol from the URL, whatever the model.
  const route =
    profile.route &&
    (await runHook({ target }, 'route', () => profile.route?.(target.adopted ? { ...context, model: '' } : context)));
  if (route?.baseUrl && (!userUrl || sameOrigin(route.baseUrl, userUrl))) context.baseUrl = route.baseUrl;
  if (!context.baseUrl) {
    const variable = profile.baseUrlEnvVar ? `Set ${profile.baseUrlEnvVar}, or pass` : 'Pass';
    throw new ProviderError('config', `${profile.name} needs a base URL. ${variable} baseUrl.`);
  }
  const url = inspectUrl(context.baseUrl);
  if (url.fault) throw new ProviderError('config', `The baseUrl of ${profile.name} ${url.fault}.`);
  const byPath = profile.apiMode === 'chat_completions' ? url.apiMode : undefined;
  context.apiMode = settings.apiMode ?? route?.apiMode ?? byPath ?? profile.apiMode;

  return {
    model: options.model,
    key: options.key,
    concessions: options.concessions,
    refusal: options.refusal,
    state,
    target,
    context,
    adjustments,
    protocol: await loadProtocol(context.apiMode, profile),
    renewable: Boolean(
      profile.authorize || typeof settings.apiKey === 'function' || (profile.oauth && context.credentials),
    ),
    authHeader: route?.authHeader ?? profile.authHeader,
    sent: undefined,
    reply: undefined,
  };
}
