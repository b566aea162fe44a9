// A recorded stream, with its deltas repeated to any length. The recordings lie beside the checkout, if at all.
import { existsSync, readFileSync } from 'node:fs';

const file = new URL('../../../shared/recordings/chat_completions.jsonl', import.meta.url);

export const hasRecordings = existsSync(file);

/** The events of the recording `id`, and its answer's text. Each delta is repeated in turn, to about `chunks` in all. */
export function stretched(id, chunks) {
  const line = readFileSync(file, 'utf8')
    .split('\n')
    .find((one) => one.includes(`"${id}"`));
  const events = JSON.parse(line).body.split('\n\n').filter(Boolean);
  const deltaOf = (event) => (event.startsWith('data: {') && JSON.parse(event.slice(6)).choices[0]?.delta) || {};
  const kindOf = (event) => ['reasoning_content', 'reasoning', 'content'].find((kind) => deltaOf(event)[kind]);
  const times = Math.ceil(chunks / events.filter(kindOf).length);
  const runs = [];
  for (const event of events) {
    if (runs.length && kindOf(event) === kindOf(runs.at(-1)[0])) runs.at(-1).push(event);
    else runs.push([event]);
  }
  const long = runs.flatMap((run) => (kindOf(run[0]) ? Array(times).fill(run).flat() : run));
  return {
    events: long.map((event) => `${event}\n\n`),
    text: long.map((event) => deltaOf(event).content ?? '').join(''),
  };
}
