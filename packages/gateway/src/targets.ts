import type { Client } from '@hermes/provider-client';
import { defineProvider, type ProviderProfile } from '@hermes/provider-core';

export interface Target {
  profile: ProviderProfile;
  model: string;
  baseUrl: string | undefined;
  fallback: boolean;
}

export async function targetsOf(client: Client, text: string | undefined): Promise<Target[]> {
  const { url } = await client.buildRequest({ model: text, messages: [{ role: 'user', content: 'Hi' }] });
  const [name = '', ...model] = text?.split(':') ?? [];
  return [{ profile: defineProvider({ name, baseUrl: url }), model: model.join(':'), baseUrl: url, fallback: false }];
}

export function matchWildcard(pattern: string, text: string): string | undefined {
  return pattern.endsWith('*') && text.startsWith(pattern.slice(0, -1)) ? text : undefined;
}
