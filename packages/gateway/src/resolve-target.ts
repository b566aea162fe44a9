import type { AliasTarget, Client, PossibleTarget } from '@hermes/provider-client';

const PROBE = 'target';

/** Where a `provider:model` leads, whatever aliases the client has. It needs no key and uses no network. */
export async function resolveTarget(client: Client, target: AliasTarget): Promise<PossibleTarget> {
  const aliases = { [PROBE]: { targets: [target], fallbacks: [] } };
  return (await client.withOptions({ aliases }).targetsOf(PROBE))[0] as PossibleTarget;
}
