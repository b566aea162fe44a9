// Refusals of a history's form: its roles, its order and the type of its content.
import type { Adjust, ContentPart, JsonObject } from '@hermes/provider-core';
import { contentText } from '@hermes/provider-core/hooks';
import { asObjects } from '@hermes/provider-core/json';
import { withoutKeywords } from '@hermes/provider-core/schema';
import type { Concession, Refusal } from './concession.js';
import { alternate, answerResults, endWithUser, type Reorder, systemAsUser, systemFirst } from './reorder.js';

const ORDER =
  /alternat|successive|consecutive|interleav|after (role|an? )|\border\b|followed by|must follow|in a row|or more (user|assistant)|role sequence/;
const ENDING =
  /prefill|ends? (with|on|in)|(last|final|latest)\b.{0,20}(message|role|turn)|be the last|(no|one) user (query|message)|not contain.{0,40}\buser\b/;
const OPENING = /(start|begin)s? with|first.{0,20}(message|role|turn)/;
const NO_SYSTEM =
  /(system|developer).{0,40}(n[o']t|un) ?(support|enabled|allow)|(n[o']t |un)support.{0,40}system|only user and assistant/;

type Way = [key: string, Reorder, ...complaints: RegExp[]];

/** Each way to reorder a history, and the complaints that it may answer. The first that changes anything is tried. */
const REORDERS: Way[] = [
  ['end with user', endWithUser, ENDING],
  ['system first', systemFirst, /\bsystem\b|\broles?\b/, ORDER],
  ['system as user', systemAsUser, NO_SYSTEM],
  ['answer results', answerResults, /(after|follow).{0,20}\btool\b/],
  ['alternate', alternate, ORDER, OPENING],
  ['answer results', answerResults, ORDER],
  ['system as user', systemAsUser, /alternat/, OPENING],
];

/** A concession that rewrites each message on the wire. `rewrite` returns its input to leave it alone. */
function eachMessage(
  key: string,
  reason: string,
  rewrite: (message: JsonObject) => JsonObject,
): Concession & Required<Pick<Concession, 'body'>> {
  function edit(body: JsonObject, adjust: Adjust): JsonObject {
    const list = body.messages ? 'messages' : 'input';
    const before = asObjects(body[list]);
    const after = before.map(rewrite);
    if (after.every((message, i) => message === before[i])) return body;
    adjust('messages', 'changed', reason);
    return { ...body, [list]: after };
  }
  return { key, body: edit };
}

const SYSTEM_ROLE = eachMessage(
  'developer role',
  'the server refused the developer role, so it is system',
  (message) => (message.role === 'developer' ? { ...message, role: 'system' } : message),
);

const STRING_CONTENT = eachMessage('string content', 'the server takes content only as a string', (message) => {
  const { role, content } = message;
  const isText = Array.isArray(content)
    ? asObjects(content).every(({ type }) => type === 'text')
    : role && content == null;
  return isText ? { ...message, content: contentText(content as ContentPart[]) } : message;
});

const NO_NAME = eachMessage('name', "the server refused a message's name", (message) =>
  message.role ? withoutKeywords(message, 'name') : message,
);

const ignore: Adjust = () => {};

/** The first of these ways that has not been tried and that changes the history. */
function firstUseful({ request: { messages }, made }: Refusal, ways: readonly Way[]): Concession | undefined {
  const found = ways.find(
    ([key, reorder]) => !made.some((one) => one.key === key) && reorder({ messages }, ignore).messages !== messages,
  );
  return found && { key: found[0], history: found[1] };
}

export function findRoles(refusal: Refusal): Concession[] {
  const { text, subject } = refusal.complaint;
  if (!/\bdeveloper\b|\broles?\b/.test(text) || ORDER.test(subject) || ENDING.test(subject)) return [];
  const accepted = /(?:one of|should be|must be|expected)\b(.*)/s.exec(text)?.[1] ?? '';
  const lacksSystem = /\buser\b/.test(accepted) && /\b(assistant|model)\b/.test(accepted) && !/system/.test(accepted);
  // A server whose list has no system role may still take one at the start.
  const moved =
    lacksSystem &&
    firstUseful(refusal, [
      ['system first', systemFirst],
      ['system as user', systemAsUser],
    ]);
  if (moved) return [moved];
  return SYSTEM_ROLE.body(refusal.body, ignore) === refusal.body ? [] : [SYSTEM_ROLE];
}

export function findNames({ body, complaint: { subject } }: Refusal): Concession[] {
  const about = /messages\W+\d\W+(\w+\W+)?name\b|message.{0,80}(property|field) \Wname\W/.test(subject);
  return about && NO_NAME.body(body, ignore) !== body ? [NO_NAME] : [];
}

export function findOrder(refusal: Refusal): Concession[] {
  const {
    body,
    complaint: { subject },
  } = refusal;
  const fitting = REORDERS.filter(([, , ...complaints]) => complaints.some((pattern) => pattern.test(subject)));
  const found = firstUseful(refusal, fitting);
  if (found) return [found];
  // Some templates know no developer role, and report it as a break in the order.
  return ORDER.test(subject) && SYSTEM_ROLE.body(body, ignore) !== body ? [SYSTEM_ROLE] : [];
}

export function findContentType({ body, complaint: { text }, made }: Refusal): Concession[] {
  if (!/text is not set|content.{0,80}\b(string|str|null|required)\b|expected a string/.test(text)) return [];
  const hasToolList = asObjects(body.messages).some(({ role, content }) => role === 'tool' && Array.isArray(content));
  const toolContent = { key: 'tool content', rules: { stringToolContent: true } };
  if (hasToolList && !made.some(({ key }) => key === toolContent.key)) return [toolContent];
  return STRING_CONTENT.body(body, ignore) === body ? [] : [STRING_CONTENT];
}
