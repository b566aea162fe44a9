// What each command costs over bare Node, in CPU and wall time. Build first.
// `node bench/cli.mjs [rounds] [pattern]` runs the cases whose labels match.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { toWav } from '../packages/core/dist/exports/operations.js';
import { startServer } from '../packages/testkit/dist/index.js';
import { markdownTable, median } from './lib/report.mjs';

const ROUNDS = Number(process.argv[2] ?? 15);
const ONLY = new RegExp(process.argv[3] ?? '');
const TARGET_MS = 100;
const bin = fileURLToPath(new URL('../packages/cli/bin.js', import.meta.url));
const dir = mkdtempSync(join(tmpdir(), 'hermes-bench-'));
const server = await startServer('Hello from the scripted server', { models: ['small'] });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const large = await startServer({ text: times(10_000, () => 'word ') }, { models: times(3000, (i) => `model-${i}`) });

/** In an order that leaves things as they were. `add` and `remove` count npm in wall time only. */
const CASES = [
  { name: 'bare Node', script: join(dir, 'empty.mjs') },
  { name: '--help', home: 'empty', hasTarget: true },
  { name: 'list', home: 'empty', hasTarget: true },
  { name: 'list', label: 'list, with config.yaml and .env', hasTarget: true },
  { name: 'list --all' },
  { name: 'explain kimi' },
  { name: 'explain openai:gpt-5.5' },
  { name: 'request -m kimi:kimi-k2.6 Hi' },
  { name: 'chat Hi' },
  { name: 'models' },
  { name: 'embed -m work:small Hi' },
  { name: 'rerank -m cohere:small Hi one two', reaches: server },
  { name: 'image -m openai:small -o out.png Hi', reaches: server },
  { name: 'speech -m openai:small -o out.wav Hi', reaches: server },
  { name: 'transcribe -m openai:small sound.wav', reaches: server },
  { name: 'doctor' },
  { name: 'doctor --probe' },
  { name: 'pick work:small' },
  { name: 'login kimi', input: 'made-up-key' },
  { name: 'logout kimi' },
  { name: 'new acme' },
  { name: 'check acme' },
  { name: 'add ./acme', home: 'packages' },
  { name: 'remove acme', home: 'packages' },
  { name: 'serve --port 0', stops: true },
  { name: 'link --project app' },
  { name: 'list', label: 'list, with 50 endpoints and 50 plugins', home: 'large' },
  { name: 'doctor', label: 'doctor, with 50 endpoints and 50 plugins', home: 'large' },
  { name: 'chat Hi', label: 'chat, with 50 endpoints and 50 plugins', home: 'large' },
  { name: 'chat -m custom:small -f long.json', label: 'chat, 2,000 messages in and 10,000 chunks out', reaches: large },
  { name: 'request -f long.json', label: 'request, 2,000 messages' },
  { name: 'models custom', label: 'models, 3,000 of them', reaches: large },
  { name: 'embed -m work:small -f lines.txt', label: 'embed, 10,000 lines' },
].filter(({ name, label = name, script }) => script || ONLY.test(label));

const endpoint = (i) => `  work-${i}:
    base_url: ${server.origin}/${i}/v1
    key_env: WORK_KEY
    extra_headers: { X-Team: team-${i} }
    models: [small, medium, large]
`;
const message = (i) => ({ role: i % 2 ? 'user' : 'assistant', content: `Turn ${i}. ${'Some words. '.repeat(40)}` });

function prepare() {
  for (const folder of ['home', 'app', 'large/providers']) mkdirSync(join(dir, folder), { recursive: true });
  const files = {
    'empty.mjs': '',
    'report-cpu.cjs': `process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.cpuUsage())));`,
    'home/.env': 'WORK_KEY=made-up-key\n',
    'home/config.yaml': `model: { provider: work, default: small }
providers: { work: { base_url: "${server.url}", key_env: WORK_KEY } }\n`,
    'app/package.json': '{}',
    'sound.wav': toWav(new Uint8Array(48_000), 24_000),
    'lines.txt': times(10_000, (i) => `Line ${i} of the text\n`).join(''),
    'long.json': JSON.stringify({ messages: times(2000, (i) => message(i + 1)).concat(message(1)) }),
    'large/.env': 'WORK_KEY=made-up-key\n',
    'large/config.yaml': `model: { provider: work-0, default: small }\nproviders:\n${times(50, endpoint).join('')}`,
    ...Object.fromEntries(times(50, (i) => [`large/providers/plugin-${i}.yaml`, `baseUrl: ${server.url}\n`])),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content, { mode: 0o600 });
}

async function measure({ name, script, home = 'home', input, stops, reaches }) {
  const args = ['--require', join(dir, 'report-cpu.cjs'), ...(script ? [script] : [bin, ...name.split(' ')])];
  if (reaches) args.push('--base-url', reaches.url, '--key-env', 'WORK_KEY');
  const env = { PATH: process.env.PATH, HOME: dir, HERMES_HOME: join(dir, home), npm_config_offline: 'true' };
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd: dir, env, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
  child.stdin.end(input);
  child.stdout.once('data', () => stops && child.kill()).resume();
  const [usage, errors, [code]] = await Promise.all([text(child.stdio[3]), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`${name} exited with ${code}: ${errors}`);
  const { user, system } = JSON.parse(usage);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

try {
  prepare();
  const samples = CASES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, one] of CASES.entries()) samples[i].push(await measure(one));
    rmSync(join(dir, 'acme'), { recursive: true, force: true });
  }
  const middle = (i, metric) => Math.round(median(samples[i].map((sample) => sample[metric])));
  const rows = CASES.map(({ name, label = name, hasTarget }, i) => {
    const [cpu, wall] = ['cpu', 'wall'].map((metric) => middle(i, metric) - middle(0, metric));
    const target = hasTarget ? `${TARGET_MS} ms: ${wall <= TARGET_MS ? 'met' : 'missed'}` : '';
    return { Command: label, 'CPU added (ms)': cpu, 'Wall added (ms)': wall, Target: target };
  });
  console.log(`Node ${process.version}, ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}, median of ${ROUNDS}`);
  console.log(`Bare Node takes ${middle(0, 'cpu')} ms of CPU and ${middle(0, 'wall')} ms of wall time.\n`);
  console.log(markdownTable(rows.slice(1)));
} finally {
  await Promise.all([server.close(), large.close()]);
  rmSync(dir, { recursive: true, force: true });
}
