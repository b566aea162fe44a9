// Makes many calls on the built client against a server that fails at random, and prints what came of them.
// Usage: node --expose-gc fault-soak.mjs <undici|fetch> <calls>
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, ProviderError } from '../../packages/client/dist/index.js';
import { startServer } from '../../packages/testkit/dist/index.js';
import bedrockOptions from '../../providers/bedrock/dist/conformance.js';
import bedrock from '../../providers/bedrock/dist/index.js';

const [transport, count] = process.argv.slice(2);
const CALLS = Number(count);
const CONCURRENCY = 200;
const KEY = 'sk-soak-4f9d2c7a1b8e';
const NOW = { 'retry-after-ms': '1' };

const FAULTS = [
  ...[429, 500, 503].map((status) => ({ status, headers: NOW })),
  { status: 400, error: `Refused ${KEY}` },
  ...['request', 'start', 'middle', 'end'].map((at) => ({ fault: 'reset', at })),
  ...['start', 'middle', 'end'].map((at) => ({ fault: 'truncate', at })),
  ...['start', 'middle'].map((at) => ({ fault: 'error', status: 503, at })),
  ...['corrupt', 'stall', 'html', 'wrong-format', 'stale'].map((fault) => ({ fault })),
  { gzip: true },
  { gzip: true, fault: 'reset' },
  { chunkBytes: 97 },
];

/** A number in [0, 1) that depends only on its arguments, so that the order of arrival changes nothing. */
function random(...seeds) {
  let hash = 0x5eed;
  for (const seed of seeds) {
    hash = Math.imul(hash ^ seed, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

const answerTo = (id) => ({ text: `The answer to ${id} is 你好 🙂`, toolCalls: [{ name: 'save', arguments: { id } }] });
const tally = { right: 0, failed: 0, left: 0, wrong: [], requests: 0, faults: 0, unhandled: 0 };
const attempts = new Map();
process.on('unhandledRejection', () => tally.unhandled++);

const server = await startServer(({ rawBody }) => {
  server.requests.length = 0;
  const id = Number(/question (\d+)/.exec(rawBody)[1]);
  const attempt = attempts.get(id) ?? 0;
  if (attempts.has(id)) attempts.set(id, attempt + 1);
  tally.requests++;
  const fault = random(id, attempt, 1) < 0.2 ? FAULTS[Math.floor(random(id, attempt, 2) * FAULTS.length)] : undefined;
  if (fault) tally.faults++;
  return { ...answerTo(id), ...fault, headers: { 'keep-alive': 'timeout=6', ...fault?.headers } };
}, bedrockOptions);

const modes = ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini'];
const clients = [...modes.map((apiMode) => ({ name: 'acme', apiMode })), bedrock].map((provider) =>
  createClient({
    provider,
    baseUrl: server.url,
    apiKey: KEY,
    idleTimeoutMs: 1500,
    ...(transport === 'fetch' && { fetch }),
  }),
);
// One signal for every call shows up a listener that is left behind.
const { signal } = new AbortController();

async function call(id) {
  const client = clients[id % clients.length];
  const request = { model: 'any', messages: [{ role: 'user', content: `question ${id}` }] };
  const { text } = answerTo(id);
  const style = random(id, 3);
  let seen = '';
  try {
    let result;
    if (style < 0.4) result = await client.chat(request, { signal });
    else {
      const stream = client.stream(request, { signal });
      for await (const event of stream) {
        if (event.type === 'text') seen += event.text;
        if (style > 0.98) return 'left';
      }
      result = await stream.result();
      if (seen !== text) return `streamed ${seen}`;
    }
    const { toolCalls, finishReason } = result;
    const right = result.text === text && toolCalls.length === 1 && toolCalls[0].arguments?.id === id;
    return right && finishReason === 'tool_calls' ? 'right' : JSON.stringify(result);
  } catch (error) {
    const proper = error instanceof ProviderError && text.startsWith(seen) && !error.stack.includes(KEY);
    return proper ? 'failed' : `${error.stack} after ${seen}`;
  }
}

async function run(from, to) {
  let next = from;
  const worker = async () => {
    while (next < to) {
      const id = next++;
      attempts.set(id, 0);
      const outcome = await call(id);
      attempts.delete(id);
      if (['right', 'failed', 'left'].includes(outcome)) tally[outcome]++;
      else tally.wrong.push(`${id}: ${outcome}`);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

const heapMiB = [];
for (let quarter = 0; quarter < 4; quarter++) {
  await run((quarter * CALLS) / 4, ((quarter + 1) * CALLS) / 4);
  globalThis.gc();
  await sleep(100);
  globalThis.gc();
  heapMiB.push(Number((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)));
}

// Idle connections close in the time that the server named, so one that outlasts them was left open.
for (let waited = 0; server.openSockets > 0 && waited < 20_000; waited += 100) await sleep(100);
console.log(JSON.stringify({ ...tally, heapMiB, openSockets: server.openSockets }));
await server.close();
