import { createClient } from '@hermes/provider-client';
import { user } from '../../../test/support/messages.js';
import { serve } from '../../../test/support/serve.js';

export const hi = { model: 'm', messages: [user('Hi')] };

/** A client of a scripted server. */
export async function setUp(replies, profile = {}, options = {}, serverOptions = {}) {
  const server = await serve(replies, serverOptions);
  const client = createClient({ provider: { name: 'acme', baseUrl: server.url, ...profile }, ...options });
  return { client, server, bodies: () => server.requests.map(({ body }) => body) };
}

export const tool = (name, execute, more = {}) => ({ type: 'function', function: { name }, execute, ...more });

/** A reply that calls these tools. Each call's id is its tool's name. */
export const calls = (...names) => ({ toolCalls: names.map((name) => ({ id: name, name, arguments: {} })) });

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It succeeded.')),
    (error) => error,
  );

export async function collect(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return events;
}
