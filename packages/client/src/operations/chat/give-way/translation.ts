import type { Concession, Refusal } from './concession.js';
import { onlyFor, opening } from './marks.js';

/** Complaints about what a translation leaves out or repairs: a server may speak only part of its protocol. */
const TRANSLATABLE =
  /tool|schema|think|signature|encrypted|reasoning|effort|role|beta|citation|namespace|extra inputs|unknown|unrecogni|unexpected|unsupported|n[o']t support/;

/** Answers a refusal of a gateway caller's own request. The lesson holds for that conversation alone. */
export function findTranslation({ request, complaint: { subject } }: Refusal): Concession[] {
  if (!TRANSLATABLE.test(subject)) return [];
  const body: Concession['body'] = (same, adjust) => {
    adjust('request', 'changed', 'the server refused it as it was written, so it is translated');
    return same;
  };
  return [onlyFor(request, opening, { key: 'translation', translates: true, body })];
}
