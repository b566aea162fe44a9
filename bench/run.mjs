// Runs the library beside its peers and prints a Markdown table. See README.md.
import { execFileSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { runtimes } from '../scripts/peers.mjs';
import { measure } from './lib/measure.mjs';
import { hasRecordings } from './lib/recorded.mjs';
import { hardware, markdownTable, rounded } from './lib/report.mjs';
import { jobsOf, MAIN_DIALECTS, WORKLOADS } from './lib/workloads.mjs';

const PEERS = ['official', 'ai-sdk', 'pi-ai', 'xsai'];

const { values: flags } = parseArgs({
  options: {
    workload: { type: 'string', default: 'core,real,wide' },
    only: { type: 'string', default: ['hermes', ...PEERS].join() },
    rounds: { type: 'string' },
    node24: { type: 'boolean' },
    json: { type: 'boolean' },
  },
});
const names = flags.only.split(',');
const jobs = flags.workload
  .split(',')
  .flatMap(jobsOf)
  .filter(({ name }) => hasRecordings || !WORKLOADS[name].reply.recording);
const node = flags.node24 ? runtimes.node24() : process.execPath;
const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();

async function run({ name, dialect }) {
  const workload = WORKLOADS[name];
  const { metric = 'cpu', uncounted = [], unit } = workload;
  const rows = await measure(names, { workload, dialect, node, rounds: flags.rounds && Number(flags.rounds) });
  const peers = rows.filter((row) => PEERS.includes(row.name) && !uncounted.includes(row.name) && !row.error);
  const best = Math.min(...peers.map((row) => row[metric]));
  for (const row of rows) if (!row.error && peers.length > 0) row.ratio = rounded(best / row[metric]);
  const target = workload.goal ?? (MAIN_DIALECTS.includes(dialect) ? workload.target : undefined);
  return { workload: name, dialect, metric, unit, target, node: version, load: rounded(loadavg()[0]), rows };
}

function tableRow({ workload, dialect, metric, unit, target, rows }) {
  const rowOf = (name) => rows.find((row) => row.name === name);
  const ratio = rowOf('hermes')?.ratio;
  return {
    Workload: `\`${workload}\``,
    Dialect: dialect,
    Unit: unit,
    ...Object.fromEntries(names.map((name) => [name, rowOf(name)?.error ? 'failed' : rowOf(name)?.[metric]])),
    Ratio: ratio,
    Target: target && (ratio < target ? `${target}, missed` : target),
  };
}

const results = [];
for (const job of jobs) {
  const result = await run(job);
  results.push(result);
  if (flags.json) console.log(JSON.stringify(result));
  for (const { name, error, cpu, wall, rss, rounds } of result.rows) {
    const outcome = error ? `failed: ${error}` : `cpu ${cpu} ms, wall ${wall} ms, rss ${rss} MB, ${rounds} rounds`;
    console.error(`${job.name}-${job.dialect}  ${name.padEnd(14)}${outcome}`);
    if (error) process.exitCode = 1;
  }
}
if (!flags.json) {
  const load = Math.max(...results.map((result) => result.load));
  console.log(`${markdownTable(results.map(tableRow))}\n\nNode ${version}, ${hardware()}, load at most ${load}.`);
}
