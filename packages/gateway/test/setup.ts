import { type ClientOptions, createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { type ServeOptions, serveGateway } from '@hermes/provider-gateway';
import { type Reply, type ServerOptions, startServer } from '@hermes/provider-testkit';
import { onTestFinished } from 'vitest';

export const TOKEN = 'gateway-token';
export const KEY = 'upstream-secret-key';
export const HI = [{ role: 'user', content: 'Hi' }];

/** The options of `fetch` for a caller with this token. */
export const as = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });

/** A gateway on loopback in front of one scripted server, which it knows as `chat`, `messages`, `gemini` and `responses`. */
export async function setUp(
  script?: Reply | Reply[],
  options: ClientOptions = {},
  serve: Partial<ServeOptions> = {},
  server?: ServerOptions,
) {
  const upstream = await startServer(script, server);
  const registry = createRegistry();
  const modes = {
    chat: 'chat_completions',
    messages: 'anthropic_messages',
    gemini: 'gemini',
    responses: 'codex_responses',
  };
  for (const [name, apiMode] of Object.entries(modes))
    registry.register({ name, apiMode, baseUrl: upstream.url, envVars: ['UP_KEY'] });
  const client = createClient({ registry, env: { UP_KEY: KEY }, maxRetries: 0, ...options });
  const gateway = await serveGateway({ client, port: 0, token: TOKEN, ...serve });
  onTestFinished(async () => {
    await upstream.close();
    await gateway.close();
  });
  const send = (path: string, init = {}) => fetch(gateway.url + path, { ...as(TOKEN), ...init });
  const post = (path: string, body: object, init = {}) =>
    send(path, { method: 'POST', body: JSON.stringify(body), ...init });
  const chat = (fields = {}, init = {}) =>
    post('/chat/completions', { model: 'chat:m', messages: HI, ...fields }, init);
  return { upstream, registry, gateway, send, post, chat };
}

/** The events of a stream, with `[DONE]` as it is. */
export async function eventsOf(response: Response) {
  const lines = (await response.text()).split('\n\n').filter(Boolean);
  return lines.map((line) => (line === 'data: [DONE]' ? '[DONE]' : JSON.parse(line.slice('data: '.length))));
}

/** Adds up deltas as OpenAI's JavaScript SDK does: it joins `content` and arguments, and overwrites the rest. */
export function accumulate(events) {
  const message = {};
  for (const { content, tool_calls = [], ...rest } of events.map((event) => event.choices?.[0]?.delta ?? {})) {
    Object.assign(message, rest);
    if (content != null) message.content = (message.content ?? '') + content;
    for (const { index, function: called, ...fields } of tool_calls) {
      message.tool_calls ??= [];
      message.tool_calls[index] ??= { function: { name: called.name, arguments: '' } };
      Object.assign(message.tool_calls[index], fields).function.arguments += called.arguments;
    }
  }
  return message;
}
