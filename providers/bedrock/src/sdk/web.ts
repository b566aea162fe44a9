// A worker has no AWS profiles, single sign-on or instance role.
import { ProviderError } from '@hermes/provider-core';

export function loadCredentialChain(): never {
  throw new ProviderError(
    'config',
    "bedrock can search for AWS credentials only on Node. Put AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, in the client's env.",
  );
}

/** The default region is not assumed for a named profile, whose own region may be another. */
export function profileRegion({ profile }: { profile: string | undefined }): undefined {
  if (profile) throw new ProviderError('config', 'bedrock can read an AWS profile only on Node. Set AWS_REGION.');
}
