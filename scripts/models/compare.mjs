// Compares our dry runs and model lists with what other libraries know, and prints each difference.
// Usage: node scripts/models/compare.mjs [--latest]
import { parseArgs } from 'node:util';
import { loadClients } from './clients.mjs';
import { readFacts } from './facts.mjs';
import { openSources } from './packages.mjs';
import { probe } from './probes.mjs';

const LEAST_IN_ALL = 0.99;
const LEAST_OF_A_KIND = 0.95;

const sources = openSources(parseArgs({ options: { latest: { type: 'boolean' } } }).values);
const { models, isDiscontinued } = readFacts(sources);
const { profiles, clients } = await loadClients();

/** Judges each id that a profile offers. Where no source lists the provider, only its maker's word can retire one. */
function checkOffered({ name: provider, fallbackModels, defaultAuxModel }) {
  const known = models.filter((model) => model.provider === provider && !model.undocumented).map(({ id }) => id);
  return [...new Set([...fallbackModels, defaultAuxModel ?? []].flat())].flatMap((id) => {
    if (isDiscontinued(id)) return { provider, id, kind: 'offered', fault: 'its maker has discontinued it' };
    if (!known.length) return [];
    return { provider, id, kind: 'offered', fault: known.includes(id) ? undefined : 'no source lists it here' };
  });
}

const results = profiles.flatMap(checkOffered);
for (const model of models) results.push(...(await probe(clients.get(model.provider), model)));

const shown = (value) =>
  JSON.stringify(value, (key, item) => (key === 'tools' || (item === false && key !== 'enabled') ? undefined : item));
for (const { provider, id, kind, fields, wire, fault } of results) {
  if (fault) console.log(`${provider}:${id} ${kind}${wire ? ` ${shown(fields)} sends ${shown(wire)}` : ''}: ${fault}`);
}

/** Prints one line of the summary, and says whether it reaches `least`. */
function passes(label, some, least) {
  const right = some.filter(({ fault }) => !fault).length;
  const share = right / some.length;
  const verdict = share >= least ? '' : `  below ${least * 100}%`;
  console.log(
    `${label.padEnd(12)} ${`${right} of ${some.length}`.padStart(16)}  ${(share * 100).toFixed(2)}%${verdict}`,
  );
  return share >= least;
}

const versions = Object.entries(sources.versions).map((pair) => pair.join('@'));
console.log(`\n${models.length} models from ${versions.join(', ')}\n`);
const kinds = [...new Set(results.map(({ kind }) => kind))];
const verdicts = kinds.map((kind) =>
  passes(
    kind,
    results.filter((result) => result.kind === kind),
    LEAST_OF_A_KIND,
  ),
);
if (![...verdicts, passes('all', results, LEAST_IN_ALL)].every(Boolean)) process.exitCode = 1;
