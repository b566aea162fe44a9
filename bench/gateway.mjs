// The gateway beside @portkey-ai/gateway and a proxy that only copies bytes, all on loopback.
//   node bench/gateway.mjs [--only hermes,portkey,proxy] [--seconds 4] [--node24]
// A contestant that fails a workload shows its error in place of figures.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { npmFolder } from '../scripts/outside.mjs';
import { runtimes } from '../scripts/peers.mjs';
import { MODEL, requestOf, tokens } from './lib/data.mjs';
import { startMock } from './lib/mock.mjs';
import { hardware, markdownTable, median, rounded } from './lib/report.mjs';
import { CHILD_ENV, hermesApplication, LOOPBACK_ONLY } from './lib/stage.mjs';

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: 'hermes,portkey,proxy' },
    seconds: { type: 'string', default: '4' },
    node24: { type: 'boolean' },
  },
});
const node = flags.node24 ? runtimes.node24() : process.execPath;
const SPAN_MS = Number(flags.seconds) * 1000;
const WORKLOADS = {
  small: { reply: { deltas: 20 }, lanes: 32 },
  'small, streamed': { reply: { deltas: 20 }, lanes: 32, stream: true },
  '2,000 chunks': { reply: { deltas: 2000 }, lanes: 4, stream: true },
  '400 messages, streamed': { request: { messages: 400, tools: 40 }, reply: { deltas: 20 }, lanes: 4, stream: true },
};

function script(name, source) {
  const file = join(hermesApplication(), name);
  writeFileSync(file, source);
  return file;
}

// Portkey has no option for its host, so every contestant is bound to loopback from outside. This also reports CPU.
const HARNESS = script(
  'harness.mjs',
  `import { Server } from 'node:net';
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    this.once('listening', () => process.send(this.address().port));
    return listen.call(this, 0, '127.0.0.1', args.find((arg) => typeof arg === 'function'));
  };
  process.on('message', () => process.send(process.cpuUsage())).on('disconnect', () => process.exit());`,
);

/** For an upstream: the program with its arguments, and what a request must say. */
const CONTESTANTS = {
  hermes: (upstream, dialect) => ({
    file: script(
      'gateway.mjs',
      `import { serveGateway } from '@hermes/provider-gateway';
      import { createClient, extendProvider, getProviderProfile, registerProvider } from '@hermes/providers-all';
      const profile = extendProvider(await getProviderProfile(process.argv[2]), { baseUrl: process.argv[3] });
      registerProvider(profile);
      await serveGateway({ client: createClient({ env: { [profile.envVars[0]]: 'dummy' } }), token: 'dummy' });`,
    ),
    args: [dialect === 'openai' ? 'deepseek' : dialect, upstream],
    model: `${dialect === 'openai' ? 'deepseek' : dialect}:${MODEL}`,
  }),
  portkey: (upstream, dialect) => ({
    file: join(
      npmFolder('portkey', { '@portkey-ai/gateway': '1.15.2' }),
      'node_modules/@portkey-ai/gateway/build/start-server.js',
    ),
    args: ['--headless'],
    headers: { 'x-portkey-provider': dialect, 'x-portkey-custom-host': `${upstream}/v1` },
  }),
  proxy: (upstream, dialect) =>
    dialect === 'openai' && {
      file: script(
        'proxy.mjs',
        `import { createServer, request } from 'node:http';
        createServer((incoming, outgoing) => {
          const pass = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
          incoming.pipe(request(process.argv[2] + incoming.url, { method: 'POST', headers: incoming.headers }, pass));
        }).listen();`,
      ),
      args: [upstream],
    },
};

function contentOf(reply, stream) {
  if (!stream) return JSON.parse(reply).choices[0].message.content;
  const chunks = reply.match(/(?<=^data: )\{.*/gm).map((chunk) => JSON.parse(chunk));
  return chunks.map(({ choices }) => choices?.[0]?.delta?.content ?? '').join('');
}

/** A function that sends the workload's request and gives the reply's text. */
function caller(url, workload, { model = MODEL, headers } = {}) {
  const { messages, tools } = requestOf(workload.request ?? {});
  const history = [...messages, { role: 'user', content: 'Hi' }];
  const body = Buffer.from(
    JSON.stringify({ model, messages: history, tools, max_tokens: 4096, stream: workload.stream }),
  );
  const options = {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { authorization: 'Bearer dummy', 'content-type': 'application/json', ...headers },
  };
  return async () => {
    const [response] = await once(request(url, options).end(body), 'response');
    const reply = await text(response);
    if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}: ${reply.slice(0, 100)}`);
    return reply;
  };
}

/** Keeps `lanes` requests open for one span, and gives the time of each. */
async function load(call, lanes) {
  const times = [];
  const start = performance.now();
  async function lane() {
    for (let began = start; began - start < SPAN_MS; began = performance.now()) {
      await call();
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return { times, seconds: (performance.now() - start) / 1000 };
}

async function measure(launch, workload, directMs) {
  const execArgv = [LOOPBACK_ONLY, `--import=${pathToFileURL(HARNESS)}`];
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'];
  const child = fork(launch.file, launch.args, { execPath: node, execArgv, env: CHILD_ENV, stdio });
  const heard = async () => (await once(child, 'message', { signal: AbortSignal.timeout(30_000) }))[0];
  async function cpuMs() {
    child.send('cpu');
    const { user, system } = await heard();
    return (user + system) / 1000;
  }
  try {
    const call = caller(`http://127.0.0.1:${await heard()}/v1/chat/completions`, workload, launch);
    if (contentOf(await call(), workload.stream) !== tokens(workload.reply.deltas).join(''))
      throw new Error('wrong text');
    await load(call, workload.lanes);
    const before = await cpuMs();
    const { times, seconds } = await load(call, workload.lanes);
    const cpu = ((await cpuMs()) - before) / times.length;
    const added = median((await load(call, 1)).times) - directMs;
    return [times.length / seconds, added, cpu].map(rounded);
  } catch (error) {
    return [error.message];
  } finally {
    child.kill();
  }
}

const rows = [];
for (const [name, workload] of Object.entries(WORKLOADS)) {
  for (const dialect of ['openai', 'anthropic']) {
    const mock = await startMock(workload, dialect);
    const direct = caller(`${mock.baseUrl}/v1/${dialect === 'openai' ? 'chat/completions' : 'messages'}`, workload);
    const directMs = median((await load(direct, 1)).times);
    for (const contestant of flags.only.split(',')) {
      const launch = CONTESTANTS[contestant](mock.baseUrl, dialect);
      if (!launch) continue;
      console.error(`${name}, ${dialect}: ${contestant}`);
      const [rate, added, cpu] = await measure(launch, workload, directMs);
      rows.push({
        Workload: name,
        Upstream: dialect,
        Gateway: contestant,
        'Requests a second': rate,
        'Added latency, ms': added,
        'CPU a request, ms': cpu,
      });
    }
    mock.stop();
  }
}
console.log(
  `${markdownTable(rows)}\n\n${hardware()}. Added latency is the median, one request at a time, less the mock's.`,
);
