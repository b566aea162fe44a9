import { setTimeout } from 'node:timers/promises';
import { bareNode, contestant } from './contestant.mjs';
import { startMock } from './mock.mjs';
import { median, rounded } from './report.mjs';

/** For each contestant and workload. A slow one gets fewer rounds. */
const BUDGET_MS = 12_000;

/** Interleaves the rounds and rotates who goes first, so that a change in load falls on all alike. */
async function race(field, rounds, idleMs) {
  const runners = field.map((entry) => ({ ...entry, results: [], spent: 0, done: false }));
  for (let round = 0; round < rounds; round++) {
    if (round > 0 && idleMs) await setTimeout(idleMs);
    for (const position of runners.keys()) {
      const runner = runners[(round + position) % runners.length];
      if (runner.done) continue;
      const start = performance.now();
      const result = await runner.run();
      const took = performance.now() - start;
      runner.results.push(result);
      runner.spent += took;
      runner.done = Boolean(result.error || result.unsupported) || runner.spent + took > BUDGET_MS;
    }
  }
  return runners;
}

function summarise({ name, results }, warmups) {
  const last = results.at(-1);
  if (last.error || last.unsupported) return { name, ...last };
  const timed = results.slice(warmups);
  const samples = timed.length > 0 ? timed : [last];
  const middle = (metric) => median(samples.map((sample) => sample[metric] ?? 0));
  const rss = warmups > 0 ? results[0].rss : middle('rss');
  return {
    name,
    cpu: middle('cpu'),
    wall: middle('wall'),
    firstToken: rounded(middle('firstToken')),
    rss,
    rounds: timed.length,
  };
}

/**
 * One row for each contestant that speaks the dialect: `{ name, cpu, wall, rss, rounds }` or `{ name, error }`.
 * `rss` is the peak of a process's first round. `rounds: 0` means that it spent its time warming up.
 */
export async function measure(names, { workload, dialect, node, rounds = workload.rounds ?? 7 }) {
  const mock = await startMock(workload, dialect);
  const job = { workload, dialect, node, mock };
  const field = [...names.map((name) => contestant(name, job)), ...(workload.cold ? [bareNode(job)] : [])];
  const { warmups = workload.cold ? 1 : 2 } = workload;
  const rows = (await race(field, warmups + rounds, workload.idleMs)).map((runner) => summarise(runner, warmups));
  for (const { stop } of [...field, mock]) stop();

  const bare = workload.cold ? rows.pop() : { cpu: 0, wall: 0 };
  const net = (row) => ({
    cpu: rounded(row.cpu - bare.cpu),
    wall: rounded(row.wall - bare.wall),
    rss: rounded(row.rss),
  });
  return rows.filter((row) => !row.unsupported).map((row) => (row.error ? row : { ...row, ...net(row) }));
}
