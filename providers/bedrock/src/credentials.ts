import { type HookContext, ProviderError } from '@hermes/provider-core';
import { CacheByOwner, messageOf, TokenCache } from '@hermes/provider-core/hooks';
import { loadCredentialChain } from '#sdk';
import { sharedConfig } from './region.js';

interface AwsCredentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
  expiration?: Date;
}

interface SdkRequest {
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string>;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

const MARGIN_MS = 300_000;

/** Each chain keeps its credentials, and renews them before they expire. */
const chains = new CacheByOwner<typeof fetch, () => Promise<AwsCredentials>>();

/** Sends the SDK's calls to STS and SSO through the client's transport. */
function requestHandler(send: typeof fetch): { handle(request: SdkRequest): Promise<unknown> } {
  return {
    async handle({ protocol, hostname, port, path, query, method, headers, body }) {
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
      url.search = String(new URLSearchParams(query));
      const reply = await send(url.href, { method, headers, body, redirect: 'manual' });
      const bytes = new Uint8Array(await reply.arrayBuffer());
      return { response: { statusCode: reply.status, headers: Object.fromEntries(reply.headers), body: bytes } };
    },
  };
}

/** The SDK keeps credentials too, but renews those that live under five minutes on every call. */
function cached(chain: () => Promise<AwsCredentials>): () => Promise<AwsCredentials> {
  const cache = new TokenCache<AwsCredentials>(MARGIN_MS);
  return () => cache.get(() => chain().then((value) => ({ value, expiresAt: value.expiration?.getTime() ?? 0 })));
}

async function fromChain(context: HookContext, region: string): Promise<AwsCredentials> {
  const { defaultProvider } = await loadCredentialChain();
  const config = sharedConfig(context);
  const id = JSON.stringify([config, region]);
  // Some links of the chain read `clientConfig`, and others only the parent's.
  const clientConfig = { requestHandler: requestHandler(context.fetch) };
  const chain = chains
    .of(context.fetch)
    .ensure(id, () =>
      cached(defaultProvider({ ...config, clientConfig, parentClientConfig: { ...clientConfig, region } })),
    );
  try {
    return await chain();
  } catch (error) {
    if (error instanceof ProviderError) throw error;
    throw new ProviderError(
      'config',
      `bedrock found no AWS credentials (${messageOf(error)}). Set AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE.`,
    );
  }
}

/** The key variables of the client's `env`, unless its options name a profile; else the AWS SDK's chain. */
export async function awsCredentials(context: HookContext, region: string): Promise<AwsCredentials> {
  const read = (name: string): string | undefined => context.env[name]?.trim() || undefined;
  const accessKeyId = read('AWS_ACCESS_KEY_ID');
  const secretAccessKey = read('AWS_SECRET_ACCESS_KEY');
  const credentials =
    accessKeyId && secretAccessKey && !context.providerOptions.profile
      ? { accessKeyId, secretAccessKey, sessionToken: read('AWS_SESSION_TOKEN') }
      : await fromChain(context, region);
  // `Headers` would refuse these too, but quotes the value.
  if (/[^!-~]/.test(credentials.accessKeyId + (credentials.sessionToken ?? ''))) {
    throw new ProviderError('config', 'The AWS key id or session token holds a space or a line break. Copy it again.');
  }
  return credentials;
}
