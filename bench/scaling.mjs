// Checks that ten times the input costs about ten times the time and memory, and prints a Markdown table.
import { parseArgs } from 'node:util';
import { measure } from './lib/measure.mjs';
import { hardware, markdownTable, rounded } from './lib/report.mjs';
import { DIALECTS } from './lib/workloads.mjs';

/** Linear growth is 10 and quadratic 100. Larger inputs miss the processor's caches, which explains some excess. */
const MOST_GROWTH = 25;
/** Below this, the difference between two processes' peaks is noise. */
const LEAST_MB = 5;

const SHORT = { deltas: 20 };
const CASES = {
  '4,000 messages': (scale) => ({ request: { messages: 400 * scale, tools: 40 }, reply: SHORT }),
  '400 tools': (scale) => ({ request: { tools: 40 * scale }, reply: SHORT }),
  '2 MB of arguments': (scale) => ({ request: { tools: 1 }, reply: { toolBytes: 200_000 * scale } }),
  'a 20 MB image': (scale) => ({ request: { imageBytes: 2e6 * scale }, reply: SHORT }),
};

const { values: flags } = parseArgs({ options: { dialect: { type: 'string', default: DIALECTS.join() } } });

/** Each size warms up on the same amount of input, or compile time would pad the smaller figure. */
async function figures(workloadAt, scale, dialect) {
  const workload = workloadAt(scale);
  const job = { workload: { ...workload, parsed: true, warmups: 40 / scale }, dialect, node: process.execPath };
  const [row] = await measure(['hermes'], job);
  if (row.error) throw new Error(`${dialect}, ${JSON.stringify(workload)}: ${row.error}`);
  return row;
}

const rows = [];
for (const dialect of flags.dialect.split(',')) {
  const empty = await figures(() => ({ reply: SHORT }), 10, dialect);
  const added = ({ rss }) => rounded(Math.max(rss - empty.rss, 0));
  for (const [name, workloadAt] of Object.entries(CASES)) {
    const tenth = await figures(workloadAt, 1, dialect);
    const full = await figures(workloadAt, 10, dialect);
    const growth = [full.cpu / tenth.cpu, added(full) / Math.max(added(tenth), LEAST_MB)];
    const linear = Math.max(...growth) <= MOST_GROWTH;
    if (!linear) process.exitCode = 1;
    rows.push({
      Input: name,
      Dialect: dialect,
      'CPU ms at a tenth': tenth.cpu,
      'CPU ms': full.cpu,
      'Added MB at a tenth': added(tenth),
      'Added MB': added(full),
      Linear: linear ? 'yes' : 'no',
    });
  }
}
console.log(`${markdownTable(rows)}\n\nNode ${process.version}, ${hardware()}.`);
