// Ways to fit a history to a chat template. Each keeps every text, and returns its input if it has nothing to change.
import type { Adjust, AssistantMessage, ChatMessage } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import type { TracedHistory } from '@hermes/provider-core/protocol';

/** A message, and the index of the caller's message that it came from. */
type Entry = [message: ChatMessage, origin: number];
export type Reorder = (history: TracedHistory, adjust: Adjust) => TracedHistory;

const isSystem = ([{ role }]: Entry): boolean => role === 'system' || role === 'developer';
const CONTINUE: ChatMessage = { role: 'user', content: '(continue)' };

/** Makes a step from a function that gives the new entries, and calls `note` for each message that it touches. */
function step(reason: string, rewrite: (entries: Entry[], note: (entry: Entry) => void) => Entry[]): Reorder {
  return (history, adjust) => {
    let changed = false;
    const given = history.messages.map((message, i): Entry => [message, history.origins?.[i] ?? i]);
    const entries = rewrite(given, ([, origin]) => {
      changed = true;
      adjust(`messages[${origin}]`, 'changed', reason);
    });
    return changed
      ? { messages: entries.map(([message]) => message), origins: entries.map(([, origin]) => origin) }
      : history;
  };
}

/** One message with the content of several. Its other fields are the last one's. */
function joined(entries: Entry[], role: ChatMessage['role']): Entry {
  const contents = entries.flatMap(([{ content }]) => (content?.length ? [content] : []));
  const content = contents.every((one) => typeof one === 'string')
    ? contents.join('\n\n')
    : contents.flatMap(contentParts);
  const [last, origin] = entries.at(-1) as Entry;
  return [{ ...last, role, content } as ChatMessage, origin];
}

export const systemFirst: Reorder = step('the server takes system text only as the first message', (entries, note) => {
  const systems = entries.filter(isSystem);
  for (const entry of systems) if (entry !== entries[0]) note(entry);
  return systems.length ? [joined(systems, 'system'), ...entries.filter((entry) => !isSystem(entry))] : entries;
});

export const systemAsUser: Reorder = step(
  'the server has no system role, so this opens the user turn',
  (entries, note) => {
    const systems = entries.filter(isSystem);
    const rest = entries.filter((entry) => !isSystem(entry));
    systems.forEach(note);
    const opening = rest[0]?.[0].role === 'user' ? rest.splice(0, 1) : [];
    return systems.length ? [joined([...systems, ...opening], 'user'), ...rest] : entries;
  },
);

export const alternate: Reorder = step('the server wants user and assistant turns to alternate', (entries, note) => {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const [{ role }, origin] = entry;
    const run = runs.at(-1);
    const before = run?.at(-1);
    const opens = role === 'assistant' && runs.every(([first]) => isSystem(first as Entry));
    const repeats =
      before?.[0].role === role &&
      (role === 'user' || (role === 'assistant' && !(before[0] as AssistantMessage).tool_calls));
    if (opens || repeats) note(entry);
    if (opens) runs.push([[CONTINUE, origin]]);
    if (repeats) run?.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => (run.length > 1 ? joined(run, (run[0] as Entry)[0].role) : (run[0] as Entry)));
});

export const answerResults: Reorder = step(
  'the server wants an assistant turn between a result and this',
  (entries, note) =>
    entries.flatMap((entry, i): Entry[] => {
      if (entry[0].role !== 'user' || entries[i - 1]?.[0].role !== 'tool') return [entry];
      note(entry);
      return [[{ role: 'assistant', content: '(noted)' }, entry[1]], entry];
    }),
);

export const endWithUser: Reorder = step('the server wants a user turn after this', (entries, note) => {
  const last = entries.at(-1);
  if (!last || last[0].role === 'user' || last[0].role === 'tool') return entries;
  note(last);
  return [...entries, [CONTINUE, last[1]]];
});
