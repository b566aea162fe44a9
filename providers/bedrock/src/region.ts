import { type HookContext, ProviderError } from '@hermes/provider-core';
import { hostnameOf } from '@hermes/provider-core/hooks';
import { asString } from '@hermes/provider-core/json';
import { profileRegion } from '#sdk';

/** Which profile to read, and from which files, in the AWS SDK's terms. */
interface SharedConfig {
  profile: string | undefined;
  filepath: string | undefined;
  configFilepath: string | undefined;
}

export function sharedConfig({ providerOptions, env }: HookContext): SharedConfig {
  return {
    profile: asString(providerOptions.profile) || env.AWS_PROFILE || undefined,
    filepath: env.AWS_SHARED_CREDENTIALS_FILE || undefined,
    configFilepath: env.AWS_CONFIG_FILE || undefined,
  };
}

export async function configuredRegion(context: HookContext): Promise<string> {
  const { providerOptions, env } = context;
  const given = asString(providerOptions.region) || env.AWS_REGION || env.AWS_DEFAULT_REGION;
  const region = (given || (await profileRegion(sharedConfig(context))) || 'us-east-1').trim().toLowerCase();
  // The region becomes part of the host that gets the credentials.
  if (/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) return region;
  throw new ProviderError(
    'config',
    `${JSON.stringify(region)} is not an AWS region. Set providerOptions.region or AWS_REGION to one such as us-east-1.`,
  );
}

export function runtimeUrl(region: string): string {
  return `https://bedrock-runtime.${region}.amazonaws.com`;
}

/** The region that a public or VPC endpoint's name holds. */
export function regionOfUrl(url: string): string | undefined {
  return /(?:^|\.)bedrock[a-z-]*\.([a-z\d-]+)\.(?:(?:vpce\.)?amazonaws\.com|api\.aws)$/.exec(hostnameOf(url))?.[1];
}
