import type { HookContext, HttpRequest } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { AwsV4Signer } from 'aws4fetch';
import { awsCredentials } from './credentials.js';
import { configuredRegion, regionOfUrl } from './region.js';

/** The signer derives a key for each secret, day and region, which takes four hashes. */
const signingKeys = new BoundedCache<string, ArrayBuffer>();

/** The headers that sign a request with SigV4. */
export async function signatureHeaders(request: HttpRequest, context: HookContext): Promise<Record<string, string>> {
  const region = regionOfUrl(request.url) ?? (await configuredRegion(context));
  const { accessKeyId, secretAccessKey, sessionToken } = await awsCredentials(context, region);
  // AWS needs only its own headers signed, and a proxy may rewrite the others.
  const signed = Object.entries(request.headers).filter(([name]) => name.startsWith('x-amz'));
  const { headers } = await new AwsV4Signer({
    ...request,
    headers: signed,
    service: 'bedrock',
    region,
    accessKeyId,
    secretAccessKey,
    sessionToken,
    cache: signingKeys,
  }).sign();
  return Object.fromEntries([...headers].filter(([name, value]) => request.headers[name] !== value));
}
