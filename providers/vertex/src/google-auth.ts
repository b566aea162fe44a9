import {
  type Authorization,
  type AuthorizeContext,
  type HookContext,
  type JsonObject,
  ProviderError,
} from '@hermes/provider-core';
import { CacheByOwner, type Expiring, messageOf, TokenCache } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import { readTextFile } from '@hermes/provider-core/node';
import type { AuthClient, GoogleAuth, GoogleAuthOptions } from 'google-auth-library';
import { loadGoogleAuth } from '#sdk';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

const MARGIN_MS = 300_000;

/** The library keeps tokens too, but renews one that lives under five minutes on every call. */
const tokens = new WeakMap<AuthClient, TokenCache<Authorization>>();
const authByKeyFile = new CacheByOwner<typeof fetch, Promise<GoogleAuth>>();

function keyFilePath({ providerOptions, env }: HookContext): string {
  return (
    asString(providerOptions.credentialsPath) || env.VERTEX_CREDENTIALS_PATH || env.GOOGLE_APPLICATION_CREDENTIALS || ''
  );
}

/** The library would take a file that it cannot parse for a PEM key, or quote a piece of it in its error. */
function readKeyFile(path: string): JsonObject {
  if (path.includes('"')) {
    throw new ProviderError('config', 'vertex needs the path of the Google credentials file, not its content.');
  }
  const text = readTextFile(path);
  const key = parseJson(text ?? '');
  if (isObject(key)) return key;
  const fault = text === undefined ? 'does not exist' : 'is not JSON. Download it again';
  throw new ProviderError('config', `The Google credentials file ${path} ${fault}.`);
}

async function createAuth(path: string, context: HookContext): Promise<GoogleAuth> {
  const { GoogleAuth } = await loadGoogleAuth();
  const auth = new GoogleAuth({
    scopes: SCOPE,
    credentials: path ? (readKeyFile(path) as GoogleAuthOptions['credentials']) : undefined,
    // Without one, the library runs gcloud and asks the metadata server for a project that we already know.
    projectId: /\/projects\/([^/]+)/.exec(context.baseUrl)?.[1],
    clientOptions: { transporterOptions: { fetchImplementation: context.fetch } },
  });
  await auth.getClient().catch((error: unknown) => {
    throw new ProviderError(
      'config',
      `vertex has no usable Google credentials (${messageOf(error)}). Set VERTEX_CREDENTIALS_PATH to a service-account file, or run: gcloud auth application-default login`,
    );
  });
  return auth;
}

function authFor(context: HookContext, renew = false): Promise<GoogleAuth> {
  const path = keyFilePath(context);
  const id = `${context.baseUrl} ${path}`;
  const known = authByKeyFile.of(context.fetch);
  const current = renew ? undefined : known.get(id);
  if (current) return current;
  const created = createAuth(path, context);
  known.set(id, created);
  created.catch(() => known.delete(id));
  return created;
}

/** The project that the credentials belong to. A dry run reads only the key file. */
export async function credentialsProject(context: HookContext): Promise<string | undefined> {
  const path = keyFilePath(context);
  if (path) {
    const key = readKeyFile(path);
    return asString(key.project_id ?? key.quota_project_id);
  }
  if (context.dryRun || context.apiKey) return undefined;
  return (await authFor(context)).getProjectId().catch(() => undefined);
}

async function newToken(client: AuthClient): Promise<Expiring<Authorization>> {
  try {
    const { token } = await client.getAccessToken();
    const { quotaProjectId } = client;
    const headers: Record<string, string> = quotaProjectId ? { 'x-goog-user-project': quotaProjectId } : {};
    return { value: { token: token ?? undefined, headers }, expiresAt: client.credentials.expiry_date ?? 0 };
  } catch (error) {
    // The library's error holds the request, with its refresh token, so only the message is passed on.
    const { response, config } = asObject(error);
    const status = asNumber(asObject(response).status);
    const refused = status === undefined ? !config : status < 500 && status !== 429;
    throw new ProviderError(
      refused ? 'auth' : status === undefined ? 'network' : 'server',
      `Google gave vertex no access token: ${messageOf(error)}`,
      { status },
    );
  }
}

export async function authorize(context: AuthorizeContext): Promise<Authorization> {
  const client = await (await authFor(context, context.rejected)).getClient();
  const cache = tokens.get(client) ?? new TokenCache<Authorization>(MARGIN_MS);
  tokens.set(client, cache);
  return cache.get(() => newToken(client));
}
