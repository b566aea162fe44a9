import { type Authorization, type AuthorizeContext, ProviderError } from '@hermes/provider-core';
import { CacheByOwner, type Expiring, hostMatches, hostnameOf, TokenCache } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asString } from '@hermes/provider-core/json';

const EXCHANGE_URL = 'https://api.github.com/copilot_internal/v2/token';
const MARGIN_MS = 120_000;
/** How long a reply that gives no expiry stands. */
const RETRY_MS = 300_000;
const TIMEOUT_MS = 10_000;
const MOST_ACCOUNTS = 1000;

/** The Copilot tokens that one GitHub token was exchanged for. */
interface Account {
  tokens: TokenCache<Authorization>;
  /** The newest token that GitHub gave. */
  last?: Expiring<Authorization>;
}

/** By transport, then by exchange URL and GitHub token. */
const accounts = new CacheByOwner<typeof fetch, Account>(MOST_ACCOUNTS);

export const isCopilot = (url: string): boolean =>
  url.startsWith('https://') && hostMatches(hostnameOf(url), 'githubcopilot.com');

async function exchange(url: string, key: string, send: typeof fetch): Promise<Expiring<Authorization> | undefined> {
  const reply = await send(url, {
    headers: { authorization: `token ${key}`, accept: 'application/json' },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const { token, expires_at, endpoints } = asObject(reply);
  if (!asString(token)) return undefined;
  const api = asString(asObject(endpoints).api);
  const trusted = url === EXCHANGE_URL ? isCopilot(api) : URL.canParse(api);
  const expiry = asNumber(expires_at);
  return {
    value: { token: asString(token), baseUrl: trusted ? api : undefined },
    expiresAt: expiry === undefined ? Date.now() + RETRY_MS + MARGIN_MS : expiry * 1000,
  };
}

/** Copilot's short-lived token for the user's GitHub token, or nothing when the key is to be sent as it is. */
export async function copilotToken(destination: string, context: AuthorizeContext): Promise<Authorization> {
  const { apiKey: key, rejected } = context;
  // A key for a proxy or another GitHub host, and a token that is already Copilot's, must not go to github.com.
  const forGitHub = isCopilot(destination) && /^(gh[opu]_|github_pat_)/.test(key ?? '');
  const url = asString(context.providerOptions.tokenExchangeUrl) || (forGitHub ? EXCHANGE_URL : '');
  if (!key || !url) return {};
  if (key.startsWith('ghp_')) {
    throw new ProviderError(
      'config',
      'Copilot refuses classic personal access tokens. Set COPILOT_GITHUB_TOKEN to an OAuth token, or to a fine-grained token with the Copilot Requests permission.',
    );
  }

  const id = `${url} ${key}`;
  const account = accounts.of(context.fetch).ensure(id, () => ({ tokens: new TokenCache(MARGIN_MS) }));
  if (rejected) account.last = undefined;
  return account.tokens.get(async () => {
    const fresh = await exchange(url, key, context.fetch);
    account.last = fresh ?? account.last;
    if (fresh) return fresh;
    if (account.last && account.last.expiresAt > Date.now()) return account.last;
    // GitHub exchanges only some kinds of token. Copilot may take the others as they are, and says why if it does not.
    return { value: {}, expiresAt: Date.now() + RETRY_MS + MARGIN_MS };
  }, rejected);
}
