import type { Complaint, Concession, Refusal } from './concession.js';
import { change, drop, keepOnlyFirst, offeredNumber, type Setting, settingsOf } from './settings.js';

const SAMPLING = /^(temperature|(top|min|typical)_[pka]|\w+_penalty)$/;
/** No sampling field but `top_k` goes higher, so a higher number in a complaint is about something else. */
const HIGHEST_SAMPLING = 2;

const any = (): boolean => true;
const is =
  (harmless: unknown) =>
  (value: unknown): boolean =>
    JSON.stringify(value) === JSON.stringify(harmless);

/**
 * The extras that may go, each with the values for which it may, and other words that servers have for it. A field
 * that is not here is never given up, so neither is a privacy or routing field that we have not heard of.
 */
const EXTRAS: Record<string, [mayGo: (value: unknown) => boolean, alias?: RegExp]> = {
  metadata: [any],
  request_metadata: [any],
  user: [any],
  session_id: [any],
  safety_identifier: [any],
  prompt_cache_key: [any],
  prompt_cache_options: [any],
  prompt_cache_retention: [is('24h')],
  service_tier: [any, /\b(flex|priority) (is|processing|tier)\b/],
  verbosity: [any],
  prediction: [any],
  stream_options: [any, /include_usage/],
  store: [is(true)],
  parallel_tool_calls: [is(true), /parallel (tool|function)/],
  tool_choice: [is('auto')],
  n: [is(1)],
  logit_bias: [is({})],
  logprobs: [is(false)],
  response_format: [is({ type: 'text' })],
  modalities: [is(['text'])],
  include: [is(['reasoning.encrypted_content']), /encrypted.content.{0,20}(not |un)supported/],
  summary: [any, /summaries/],
  display: [any],
  include_thoughts: [any],
};

/** A name that is also an ordinary word counts only where it is written as a field's. */
function namesAsField({ subject, names }: Complaint, name: string): boolean {
  if (!/^(user|store|include|n|display)$/.test(name)) return names(name);
  const notInPhrase = '(?! (?!(is|and|or|with|for|on|in|not)\\b)[a-z])';
  const before = `(['"\`./[]|^|[:,] |(param\\w*|field|argument|property|support) )${name}\\b${notInPhrase}`;
  return new RegExp(`${before}|\\b${name}(:| (param|field|is (not|un)))`).test(subject);
}

function giveUpSampling(setting: Setting, { complaint, made }: Refusal, alone: boolean): Concession {
  const { name, path, value } = setting;
  const changedBefore = made.some(({ key }) => key.startsWith(`${path.join('.')} `));
  const most = name === 'top_k' ? Infinity : HIGHEST_SAMPLING;
  const offered = alone && !changedBefore ? offeredNumber(complaint, Number(value), most) : undefined;
  return offered === undefined ? drop(setting, complaint) : change(setting, offered);
}

/** Answers a refusal of temperature, a penalty or the like. */
export function findSampling(refusal: Refusal): Concession[] {
  const { complaint } = refusal;
  const sent = settingsOf(refusal.body).filter(({ name }) => SAMPLING.test(name));
  let named = sent.filter(({ name }) => complaint.names(name));
  if (!named.length && /\bpenalt/.test(complaint.subject)) named = sent.filter(({ name }) => name.endsWith('penalty'));
  if (!named.length && /\bsampling\b/.test(complaint.subject)) named = sent;
  named.sort((a, b) => Number(b.name === 'temperature') - Number(a.name === 'temperature'));
  return (
    keepOnlyFirst(named, complaint) ?? named.map((setting) => giveUpSampling(setting, refusal, named.length === 1))
  );
}

/** Answers a refusal of a field that does not shape the reply, such as `metadata`. */
export function findExtras({ body, complaint }: Refusal): Concession[] {
  return settingsOf(body).flatMap((setting) => {
    const [mayGo, alias] = Object.hasOwn(EXTRAS, setting.name) ? (EXTRAS[setting.name] ?? []) : [];
    if (!mayGo?.(setting.value) || !(namesAsField(complaint, setting.name) || alias?.test(complaint.subject)))
      return [];
    // The lesson must not reach a value that may not go, such as `store: false`.
    return mayGo === any ? drop(setting, complaint) : change(setting, undefined);
  });
}
