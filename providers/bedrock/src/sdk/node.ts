// The parts of the AWS SDK that need Node. Each is loaded on first use.

async function provideRequire(): Promise<void> {
  (await import('@hermes/provider-core/require')).provideRequire();
}

export async function loadCredentialChain(): Promise<typeof import('@aws-sdk/credential-provider-node')> {
  await provideRequire();
  return import('@aws-sdk/credential-provider-node');
}

/** The region of a profile in the shared configuration files. */
export async function profileRegion(config: { profile: string | undefined }): Promise<string | undefined> {
  await provideRequire();
  const { parseKnownFiles } = await import('@smithy/core/config');
  return (await parseKnownFiles(config))[config.profile ?? 'default']?.region;
}
