// Embeds 20,000 texts at a mock that takes 100 ms for each request, and reports wall time and CPU.
//   node bench/embed.mjs [--dimensions 8,1536] [--rounds 5] [--node24]
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { startServer, stopServers } from '../scripts/loopback-server.mjs';
import { runtimes } from '../scripts/peers.mjs';
import { hardware, markdownTable, median, rounded } from './lib/report.mjs';
import { CHILD_ENV, hermesApplication, LOOPBACK_ONLY, peersApplication } from './lib/stage.mjs';

const { values: flags } = parseArgs({
  options: {
    dimensions: { type: 'string', default: '8,1536' },
    rounds: { type: 'string', default: '5' },
    node24: { type: 'boolean' },
  },
});
const node = flags.node24 ? runtimes.node24() : process.execPath;
const CONTESTANTS = { hermes: hermesApplication(), 'ai-sdk': peersApplication(), official: peersApplication() };

/** One round, in a process of its own so that no round pays for another's garbage. */
async function round(name, origin) {
  const args = [LOOPBACK_ONLY, join(CONTESTANTS[name], 'contestant/embed.mjs'), name, `${origin}/v1`];
  return JSON.parse((await promisify(execFile)(node, args, { env: CHILD_ENV })).stdout);
}

const rows = [];
try {
  for (const dimensions of flags.dimensions.split(',')) {
    const origin = await startServer('/', (port) => ({
      command: process.execPath,
      args: [join(import.meta.dirname, 'server/embeddings.mjs'), String(port), dimensions],
    }));
    const results = Object.keys(CONTESTANTS).map((name) => [name, []]);
    for (let i = 0; i < Number(flags.rounds); i++) {
      console.error(`${dimensions} dimensions, round ${i + 1}`);
      for (const [name, rounds] of results) rounds.push(await round(name, origin));
    }
    for (const [name, rounds] of results) {
      const middle = (figure) => rounded(median(rounds.map((one) => one[figure])));
      rows.push({
        Dimensions: dimensions,
        Client: name,
        'Wall, ms': middle('wall'),
        'CPU, ms': middle('cpu'),
        'Peak, MB': middle('rss'),
      });
    }
  }
} finally {
  await stopServers();
}
console.log(`${markdownTable(rows)}\n\n${hardware()}`);
