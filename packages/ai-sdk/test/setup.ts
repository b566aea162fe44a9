import { createHermes } from '@hermes/provider-ai-sdk';
import type { ClientOptions } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { type Reply, startServer } from '@hermes/provider-testkit';
import { onTestFinished } from 'vitest';

export const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];
export const tools = [{ type: 'function', name: 'ls', inputSchema: { type: 'object' } }];

const MODES = {
  chat: 'chat_completions',
  messages: 'anthropic_messages',
  gemini: 'gemini',
  responses: 'codex_responses',
};

/** A provider that knows one scripted server under the name of each protocol. */
export async function setUp(script?: Reply | Reply[], options: ClientOptions = {}) {
  const server = await startServer(script);
  onTestFinished(server.close);
  const registry = createRegistry();
  for (const [name, apiMode] of Object.entries(MODES)) registry.register({ name, apiMode, baseUrl: server.url });
  return { server, hermes: createHermes({ registry, env: {}, maxRetries: 0, ...options }) };
}

export async function partsOf(started) {
  const parts = [];
  for await (const part of (await started).stream) parts.push(part);
  return parts;
}

/** Calls a model, and gives a streamed reply in the shape of a whole one. */
export async function call(model, stream: boolean, options = {}) {
  if (!stream) return model.doGenerate({ prompt, ...options });
  const parts = await partsOf(model.doStream({ prompt, ...options }));
  const content = [];
  for (const part of parts) {
    const [, type, step] = /^(text|reasoning)-(\w+)/.exec(part.type) ?? [];
    if (step === 'start') content.push({ type, text: '' });
    if (step === 'delta') content.at(-1).text += part.delta;
    if (step === 'end') content.at(-1).providerMetadata = part.providerMetadata;
    if (part.type === 'tool-call') content.push(part);
  }
  return { ...parts.at(-1), content, warnings: parts[0].warnings };
}
