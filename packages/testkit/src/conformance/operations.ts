import type { Client } from '@hermes/provider-client';
import { ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { toWav } from '@hermes/provider-core/operations';
import type { RecordedRequest } from '../server/recorded-request.js';

const TEXT = 'Will it rain in Oslo?';

const SAMPLES: Record<string, (client: Client, model: string) => Promise<unknown>> = {
  embed: (client, model) => client.embed({ model, input: TEXT }),
  rerank: (client, model) => client.rerank({ model, query: TEXT, documents: ['Rain in Oslo', 'Sun in Rome'] }),
  image: (client, model) => client.image({ model, prompt: TEXT }),
  speech: (client, model) => client.speech({ model, input: TEXT }),
  transcribe: (client, model) => client.transcribe({ model, file: toWav(Buffer.from(TEXT), 8000) }),
};

/**
 * Runs each operation of a provider that has no chat, and throws the first thing that is wrong. The scripted server
 * cannot know every vendor's format, so a codec may reject its reply, but it must have sent the input.
 */
export async function tryOperations(
  client: Client,
  { operations = {}, fallbackModels }: ProviderProfile,
  requests: readonly RecordedRequest[],
): Promise<void> {
  const served = Object.entries(operations).filter(([name, codec]) => codec && name in SAMPLES);
  if (!served.length) throw new Error('The profile has no chat, and declares no other operation.');
  for (const [name] of served) {
    const seen = requests.length;
    await SAMPLES[name]?.(client, fallbackModels[0] ?? 'conformance/model').catch((error: unknown) => {
      if (!(error instanceof ProviderError) || requests.length === seen) throw error;
    });
    const sent = requests.slice(seen).map(({ url, rawBody }) => `${new URLSearchParams(url)} ${rawBody}`);
    if (!sent.some((text) => text.includes('Oslo'))) throw new Error(`The request that ${name} sent lacks its input.`);
  }
}
