// Makes one call on the built client, prints what came of it, and leaves the process to exit by itself.
// Usage: node fault-call.mjs '{ "url", "protocol", "transport", "style", "options" }'
import { createClient } from '../../packages/client/dist/index.js';
import bedrock from '../../providers/bedrock/dist/index.js';

const { url, protocol, transport, style, options, lingerMs = 2000 } = JSON.parse(process.argv[2]);
const client = createClient({
  provider: protocol === 'bedrock' ? bedrock : { name: 'acme', apiMode: protocol },
  baseUrl: url,
  apiKey: 'test-key',
  ...(transport === 'fetch' && { fetch }),
  ...options,
});
const request = { model: 'any', messages: [{ role: 'user', content: 'Hi' }] };

const styles = {
  chat: () => client.chat(request),
  result: () => client.stream(request).result(),
  list: () => client.listModels().then(({ error }) => error && Promise.reject(error)),
  abort: () => client.chat(request, { signal: AbortSignal.timeout(1000) }),
  async loop() {
    for await (const _ of client.stream(request));
  },
  unread: async () => void client.stream(request),
  abandon: () => client.stream(request)[Symbol.asyncIterator]().next(),
  async leave() {
    for await (const _ of client.stream(request)) break;
  },
};

const outcome = await styles[style]().then(
  () => ({ ok: true }),
  ({ kind, name, message }) => ({ kind: kind ?? name, message: message.slice(0, 200) }),
);
// This timer keeps nothing alive, so it fires only if the client does.
setTimeout(() => process.exit(3), lingerMs).unref();
console.log(JSON.stringify(outcome));
