import type { ChatRequest, ProviderError } from '@hermes/provider-core';
import { findCap } from './cap.js';
import { readComplaint } from './complaint.js';
import type { Concession, Finder, Sent } from './concession.js';
import { findExtras, findSampling } from './fields.js';
import { findMarks, findPatterns, findSignatures } from './marks.js';
import { findContentType, findNames, findOrder, findRoles } from './messages.js';
import { findReasoning } from './reasoning.js';
import { findTranslation } from './translation.js';

/** The most specific come first, since a complaint about one field often mentions another. */
const FINDERS: Finder[] = [
  findSampling,
  findCap,
  findMarks,
  findSignatures,
  findPatterns,
  findNames,
  findRoles,
  findOrder,
  findExtras,
  findContentType,
  findReasoning,
];

/** Of the others, only those that edit the body itself can help a request that was not built from its messages. */
const verbatimFinders = (translatable: boolean): Finder[] =>
  translatable ? [findSampling, findCap, findExtras, findTranslation] : [findSampling, findCap, findExtras];

/** Under a status that does not itself say so, these words show that the server has refused the request. */
const REFUSES =
  /unsupported|n[o']t (support|allow|permit|enabled|available)|invalid|unknown|unexpected|unrecogni|must |should |only /;
/** A complaint about a field in the company of another, which says nothing of requests without that other. */
const CONDITIONAL = /\b(with|when|while|unless|for|and|in)\b.{0,40}(tool|function|think|reason|stream)|tools with/;

const company = ({ tools, tool_choice, reasoning, reasoning_effort }: ChatRequest): string =>
  JSON.stringify([Boolean(tools?.length), typeof tool_choice === 'object' || tool_choice, reasoning, reasoning_effort]);

/**
 * The concessions that answer a refusal, found by matching what the server names against what was sent. `own` is an
 * operation's own finder, which is asked first.
 */
export function findConcessions(error: ProviderError, model: string, sent: Sent, own?: Finder): Concession[] {
  const complaint = readComplaint(error, model);
  const finders = sent.verbatim ? verbatimFinders(sent.verbatim.translatable) : FINDERS;
  const onlyCap = error.kind === 'context_overflow' || (error.kind === 'billing' && /afford/.test(complaint.text));
  if (!onlyCap && error.kind === 'billing') return [];
  if (!onlyCap && error.kind !== 'bad_request' && !REFUSES.test(complaint.text)) return [];
  for (const find of onlyCap ? [findCap] : own ? [own, ...finders] : finders) {
    let found = find({ ...sent, complaint });
    if (CONDITIONAL.test(complaint.subject)) {
      const refused = company(sent.request);
      found = found.map((one) =>
        one.body && !one.holdsFor
          ? { ...one, key: `${one.key} ${refused}`, holdsFor: (later) => company(later) === refused }
          : one,
      );
    }
    found = found.filter(({ key }) => !sent.made.some((one) => one.key === key));
    if (found.length) return found;
  }
  return [];
}
