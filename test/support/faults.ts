import bedrock from '@hermes/provider-bedrock';
import bedrockOptions from '@hermes/provider-bedrock/conformance';
import { type ClientEvent, type ClientOptions, createClient } from '@hermes/provider-client';
import { createRegistry, defineProvider, ProviderError } from '@hermes/provider-core';
import { type Reply, type ScriptedServer, type ServerOptions, startServer } from '@hermes/provider-testkit';
import { expect, test } from 'vitest';

export const KEY = 'sk-test-4f9d2c7a1b8e';
export const TEXT = 'one two three four';
export const REQUEST = { model: 'test-model', messages: [{ role: 'user' as const, content: 'A private question' }] };
/** Headers that let a retry start at once. */
export const NOW = { 'retry-after': '0' };

export const PROTOCOLS = ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini', 'bedrock'];

/** One protocol and one transport, with servers that close when the test ends. */
class Rig {
  readonly servers: ScriptedServer[] = [];
  readonly events: ClientEvent[] = [];
  readonly profile;

  constructor(
    readonly protocol: string,
    readonly transport: string,
  ) {
    this.profile = protocol === 'bedrock' ? bedrock : defineProvider({ name: 'acme', apiMode: protocol });
  }

  async serve(script: Reply | Reply[], options?: ServerOptions) {
    const server = await startServer(script, { ...bedrockOptions, ...options });
    this.servers.push(server);
    return server;
  }

  /** A client with nothing but this rig's transport. */
  bare(options: ClientOptions) {
    const onEvent = (event: ClientEvent) => this.events.push(event);
    const transport = this.transport === 'fetch' ? { fetch } : {};
    return createClient({ registry: createRegistry(), env: {}, onEvent, ...transport, ...options });
  }

  connect(server: { url: string }, options?: ClientOptions) {
    return this.bare({ provider: this.profile, baseUrl: server.url, apiKey: KEY, ...options });
  }

  async start(script: Reply | Reply[], options?: ClientOptions) {
    const server = await this.serve(script);
    return { server, client: this.connect(server, options) };
  }

  get retries() {
    return this.events.filter((event) => event.type === 'retry');
  }
}

/** A test that must hold in each protocol, through undici and through a supplied `fetch`. */
export function everywhere(name: string, body: (rig: Rig) => Promise<void>, protocols = PROTOCOLS) {
  test.concurrent(name, async () => {
    const rigs = protocols.flatMap((protocol) => ['undici', 'fetch'].map((transport) => new Rig(protocol, transport)));
    const failures: Error[] = [];
    await Promise.all(
      rigs.map(async (rig) => {
        await body(rig).catch((error) => {
          error.message = `[${rig.protocol} through ${rig.transport}] ${error.message}`;
          failures.push(error);
        });
        await Promise.all(rig.servers.map((server) => server.close()));
      }),
    );
    if (failures.length > 1) failures[0].message += `\n${failures.length} of ${rigs.length} combinations failed.`;
    if (failures[0]) throw failures[0];
  });
}

/** The `ProviderError` that a call ends with. */
export async function failureOf(call: Promise<unknown>): Promise<ProviderError> {
  const outcome = await call.catch((error) => error);
  expect(outcome).toBeInstanceOf(ProviderError);
  return outcome as ProviderError;
}

/** Reads a stream as an application would. It gives what was seen, and the error if there was one. */
export async function watch(stream: AsyncIterable<{ type: string; text?: string }>) {
  const seen = { text: '', types: [] as string[], error: undefined as ProviderError | undefined };
  try {
    for await (const event of stream) {
      seen.types.push(event.type);
      if (event.type === 'text') seen.text += event.text;
    }
  } catch (error) {
    seen.error = error as ProviderError;
  }
  return seen;
}
