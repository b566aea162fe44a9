// The AI SDK with the adapter as its model, beside the same SDK with its own providers.
//   node bench/ai-sdk.mjs [--workload small,bulk-openai] [--rounds 5] [--node24]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { runtimes } from '../scripts/peers.mjs';
import { measure } from './lib/measure.mjs';
import { hardware, markdownTable, rounded } from './lib/report.mjs';
import { hermesApplication, peersApplication } from './lib/stage.mjs';
import { jobsOf, WORKLOADS } from './lib/workloads.mjs';

const { values: flags } = parseArgs({
  options: {
    workload: { type: 'string', default: 'small,bulk,tool,paced,agent' },
    rounds: { type: 'string', default: '5' },
    node24: { type: 'boolean' },
  },
});
const node = flags.node24 ? runtimes.node24() : process.execPath;

// The contestant spans both applications: the model comes from ours, and the calls from the peers'.
const modelFile = join(hermesApplication(), 'adapter-model.mjs');
writeFileSync(
  modelFile,
  `import { createHermes } from '@hermes/provider-ai-sdk';
  import '@hermes/providers-all';
  const PROVIDERS = { openai: 'deepseek', responses: 'openai' };
  export function modelFor({ dialect, model, baseUrl, apiKey }) {
    const apiMode = dialect === 'responses' ? 'codex_responses' : undefined;
    return createHermes({ provider: PROVIDERS[dialect] ?? dialect, baseUrl, apiKey, apiMode })(model);
  }`,
);
writeFileSync(
  join(peersApplication(), 'clients/adapter.mjs'),
  `import { modelFor } from ${JSON.stringify(pathToFileURL(modelFile))};
  import { create as createSdk } from './ai-sdk.mjs';
  export async function create(settings) {
    const sdk = await createSdk(settings);
    const model = modelFor(settings);
    return {
      prepare: sdk.prepare,
      chat: (input) => sdk.chat({ ...input, model }),
      stream: (input, onText) => sdk.stream({ ...input, model }, onText),
    };
  }`,
);

const rows = [];
for (const { name, dialect } of flags.workload.split(',').flatMap(jobsOf)) {
  console.error(`${name}-${dialect}`);
  const workload = WORKLOADS[name];
  const [ours, theirs] = await measure(['adapter', 'ai-sdk'], {
    workload,
    dialect,
    node,
    rounds: Number(flags.rounds),
  });
  rows.push({
    Workload: `${name}-${dialect}`,
    CPU: workload.unit,
    Adapter: ours.error ?? ours.cpu,
    "The SDK's provider": theirs.error ?? theirs.cpu,
    Ratio: rounded(theirs.cpu / ours.cpu) || '',
  });
}
console.log(`${markdownTable(rows)}\n\n${hardware()}`);
