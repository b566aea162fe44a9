// `hermes-providers serve`, with keys, limits and the log on, beside a proxy that only copies bytes, all on loopback.
//   node bench/gateway.mjs [--workload small,chunks,history,unseen] [--route openai,anthropic:openai] [--scale 1]
//                          [--rounds 3] [--portkey] [--node24] [--profile FOLDER]
// A route is the caller's dialect, and after a colon the upstream's if that differs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { runtimes } from '../scripts/peers.mjs';
import { CONTESTANTS, TOKEN, written } from './gateway/contestants.mjs';
import { bodiesOf, DIALECTS, textOf } from './gateway/dialects.mjs';
import { tokens } from './lib/data.mjs';
import { startMock } from './lib/mock.mjs';
import { hardware, markdownTable, median, rounded } from './lib/report.mjs';
import { CHILD_ENV, LOOPBACK_ONLY, scratch } from './lib/stage.mjs';

const LONG = {
  request: { messages: 400, tools: 40 },
  reply: { deltas: 20 },
  lanes: 4,
  calls: 400,
  stream: true,
  target: 4,
};
/** A round is `calls` requests, `lanes` at a time. `target` is the most CPU that the gateway should take, as a multiple of the proxy's. */
const WORKLOADS = {
  small: { reply: { deltas: 20 }, lanes: 32, calls: 8000, target: 2 },
  chunks: { reply: { deltas: 2000 }, lanes: 4, calls: 250, stream: true, target: 3 },
  // As in an agent's turn, the last few messages are new. In `unseen`, all of them are.
  history: { ...LONG, newMessages: 4 },
  unseen: { ...LONG, newMessages: 400 },
};
const ROUTES = 'openai,responses,anthropic,gemini,responses:openai,anthropic:openai,gemini:openai,openai:anthropic';

const { values: flags } = parseArgs({
  options: {
    workload: { type: 'string', default: Object.keys(WORKLOADS).join() },
    route: { type: 'string', default: ROUTES },
    scale: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    portkey: { type: 'boolean' },
    node24: { type: 'boolean' },
    profile: { type: 'string' },
  },
});
const node = flags.node24 ? runtimes.node24() : process.execPath;

// Portkey has no option for its host, so every contestant is bound to loopback from outside. This also reports CPU.
const HARNESS = written(
  'harness.mjs',
  `import { Server } from 'node:net';
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    this.once('listening', () => process.send(this.address().port));
    return listen.call(this, 0, '127.0.0.1', args.find((arg) => typeof arg === 'function'));
  };
  process.on('message', () => process.send(process.cpuUsage())).on('disconnect', () => process.exit());`,
);

/** A function that sends one request, and gives the reply's chunks. */
function caller(url, nextBody, headers) {
  const options = {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json', ...headers },
  };
  return async () => {
    const [response] = await once(request(url, options).end(nextBody()), 'response');
    const chunks = await response.toArray();
    if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}: ${chunks.join('').slice(0, 200)}`);
    return chunks;
  };
}

/** Makes a number of calls, `lanes` at a time. */
async function load(call, lanes, calls) {
  let left = calls;
  async function lane() {
    while (left-- > 0) await call();
  }
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** Starts a contestant, checks its reply and warms it up. `measure` gives its CPU milliseconds for one request. */
async function start(name, { file, args, headers }, dialect, workload) {
  const execArgv = [LOOPBACK_ONLY, `--import=${pathToFileURL(HARNESS)}`];
  if (flags.profile && name === 'hermes') execArgv.push('--cpu-prof', `--cpu-prof-dir=${flags.profile}`);
  const log = openSync(join(scratch, `${name}.log`), 'w');
  const stdio = ['ignore', log, 'ignore', 'ipc'];
  const child = fork(file, args, { execPath: node, execArgv, env: CHILD_ENV, cwd: scratch, stdio });
  closeSync(log);
  const heard = async () => (await once(child, 'message', { signal: AbortSignal.timeout(30_000) }))[0];
  async function cpuMs() {
    child.send('cpu');
    const { user, system } = await heard();
    return (user + system) / 1000;
  }
  const url = `http://127.0.0.1:${await heard()}${DIALECTS[dialect].path(workload.stream)}`;
  const call = caller(url, await bodiesOf(dialect, workload), headers);
  const text = textOf(dialect, Buffer.concat(await call()).toString(), workload.stream);
  if (text !== tokens(workload.reply.deltas).join('')) throw new Error(`${name} gave the wrong text.`);
  const calls = Math.ceil(workload.calls * Number(flags.scale));
  await load(call, workload.lanes, 3 * calls);
  return {
    times: [],
    async measure() {
      const before = await cpuMs();
      await load(call, workload.lanes, calls);
      this.times.push(((await cpuMs()) - before) / calls);
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

async function compare(workload, dialect, upstream = dialect) {
  const mock = await startMock(workload, upstream);
  const names = ['hermes', 'proxy'];
  // Confined to loopback, Portkey answers 500 to every stream.
  if (flags.portkey && dialect === 'openai' && !workload.stream) names.push('portkey');
  const running = [];
  for (const name of names) {
    const launch = CONTESTANTS[name](mock.baseUrl, upstream);
    running.push(await start(name, launch, name === 'proxy' ? upstream : dialect, workload));
  }
  // They take turns, so that a busy moment of the machine does not fall on one alone.
  for (let round = 0; round < Number(flags.rounds); round++) for (const one of running) await one.measure();
  await Promise.all(running.map((one) => one.stop()));
  mock.stop();
  const [hermes, proxy, portkey] = running.map(({ times }) => median(times));
  return {
    Caller: dialect,
    Upstream: upstream,
    'Gateway, ms': rounded(hermes),
    'Proxy, ms': rounded(proxy),
    Ratio: (hermes / proxy).toFixed(1),
    Target: hermes / proxy > workload.target ? `${workload.target}, missed` : workload.target,
    ...(flags.portkey && { 'Portkey, ms': portkey && rounded(portkey) }),
  };
}

const rows = [];
for (const name of flags.workload.split(',')) {
  for (const route of flags.route.split(',')) {
    rows.push({ Workload: name, ...(await compare(WORKLOADS[name], ...route.split(':'))) });
    console.error(Object.values(rows.at(-1)).join(' '));
  }
}
console.log(`${markdownTable(rows)}\n\n${hardware()}. Times are CPU for one request, the median of the rounds.`);
