import type { Adjust, JsonObject } from '@hermes/provider-core';
import { numbersIn } from './complaint.js';
import type { Complaint, Concession, Refusal } from './concession.js';
import { change, type Setting, settingsOf, valueAt, withValue } from './settings.js';

const CAP = /^(max_(completion_|output_|new_)?tokens|num_predict)$/;
const ABOUT_CAP =
  /max[_ ]?(completion|output|new|gen|total)?[_ ]?(token|len\b)|num_predict|(output|completion) (token|length|limit)|(in|for) the (completion|output)|maximum tokens/;
const OTHER_NAME: Record<string, string> = { max_tokens: 'max_completion_tokens', max_completion_tokens: 'max_tokens' };
const WINDOW =
  /(?:context[ _](?:length|limit|window|size)|max_(?:model|seq)_len|(?:inputs|prompt)\b.{0,60}(?:<=|exceed))\D{0,40}(\d[\d,]*)/;
/** No model's limit is lower, so a lower number in a complaint is about something else. */
const LOWEST_LIMIT = 100;
/** With less room than this, or than half the cap, it is the history that is too long. */
const LEAST_ROOM = 1024;
export const LEAST_THINKING_BUDGET = 1024;
const CHARACTERS_PER_TOKEN = 3;

export const capOf = (body: JsonObject): Setting | undefined =>
  settingsOf(body).find(({ name, path }) => CAP.test(name) && path[0] !== 'reasoning');

const sizeOf = (body: JsonObject, cap: Setting): number => JSON.stringify(withValue(body, cap.path, 0)).length;

/** Lowers the cap to what `limitFor` allows. A thinking budget must stay below it. */
function lowered(key: string, limitFor: (body: JsonObject, cap: Setting) => number): Concession {
  function edit(body: JsonObject, adjust: Adjust): JsonObject {
    const cap = capOf(body);
    const limit = cap ? limitFor(body, cap) : Infinity;
    if (!cap || Number(cap.value) <= limit) return body;
    adjust('max_tokens', 'changed', `the server takes at most ${limit}`);
    const budget = settingsOf(body).find(({ name, value }) => name === 'budget_tokens' && Number(value) >= limit);
    if (budget) adjust('reasoning', 'changed', 'its budget must stay below the cap');
    const fitted = budget ? withValue(body, budget.path, Math.max(LEAST_THINKING_BUDGET, limit >> 1)) : body;
    return withValue(fitted, cap.path, limit);
  }
  return { key: `cap ${key}`, body: edit };
}

/** The context window and the prompt's tokens, from a complaint that the prompt and the cap do not fit together. */
function readWindow({ text, numbers }: Complaint, cap: number): { window: number; prompt?: number } | undefined {
  const [window] = numbersIn((/\d+ \+ \d+ > (\d+)/.exec(text) ?? WINDOW.exec(text))?.[1] ?? '');
  if (!window) return undefined;
  const others = [...new Set(numbers)].filter((number) => number !== window && number !== cap);
  // The total is stated, or else its parts are. A sum that counts too much only lowers the cap further.
  const total = /requested|total/.test(text) ? others.find((number) => number > Math.max(window, cap)) : undefined;
  const hasTotal = total && others.every((part) => part === total || part <= total - cap);
  const prompt = hasTotal ? total - cap : others.reduce((sum, part) => sum + part, 0);
  // A server that stops counting once the request is too long gives only a lower bound, so the cap is halved.
  if (/at least \d/.test(text)) return { window, prompt: Math.max(prompt, window - Math.max(LEAST_ROOM, cap >> 1)) };
  return { window, prompt: prompt || undefined };
}

/** The room that the prompt leaves. For a later prompt it is scaled by size, so that a short one keeps its cap. */
function fitWindow(refused: JsonObject, cap: Setting, window: number, stated: number | undefined): Concession[] {
  const size = sizeOf(refused, cap);
  const prompt = stated ?? size / CHARACTERS_PER_TOKEN;
  function roomFor(body: JsonObject, current: Setting): number {
    // Some servers refuse a total that equals the window.
    const room = window - 1 - Math.ceil((prompt * sizeOf(body, current)) / size);
    return room >= Math.min(LEAST_ROOM, Number(current.value) / 2) ? room : Infinity;
  }
  return roomFor(refused, cap) < Number(cap.value) ? [lowered(`${window} ${prompt}`, roomFor)] : [];
}

function offeredLimit({ text, numbers }: Complaint, cap: number): number | undefined {
  const open = /exclusive|(less|lower|smaller|fewer) than \W?\d|< ?\d/.test(text);
  const below = numbers.filter((number) => Number.isInteger(number) && number >= LOWEST_LIMIT && number < cap);
  if (below.length) return Math.max(...below) - Number(open);
  return open && numbers.includes(cap) ? cap - 1 : undefined;
}

function renamed(from: string, to: string): Concession {
  function edit(body: JsonObject, adjust: Adjust): JsonObject {
    if (body[from] === undefined) return body;
    adjust(from, 'moved', `the server refused it, so it is ${to}`);
    return { ...withValue(body, [from], undefined), [to]: body[to] ?? body[from] };
  }
  return { key: 'cap name', body: edit };
}

/** Answers a refusal of the output cap's name or size. */
export function findCap({ body, complaint, needsCap, made }: Refusal): Concession[] {
  const cap = capOf(body);
  const { text, numbers } = complaint;
  const value = Number(cap?.value);
  if (!cap || !ABOUT_CAP.test(text) || /budget/.test(text)) return [];
  const context = readWindow(complaint, value);
  if (context) return fitWindow(body, cap, context.window, context.prompt);
  const least =
    /minimum|at least|>=|greater than or/.test(text) && numbers.find((one) => one > value && one < LOWEST_LIMIT);
  if (least) return [change(cap, least, { shownAs: 'max_tokens' })];

  const aboutName =
    /unknown|unrecogni|unsupported param|unexpected|extra|instead|deprecated|n[o']t (support|permit|allow)/.test(text);
  const aboutSize = /too (large|high|big|long)|exceed|range|at most|than|limit|maximum|[<>]=? ?\d/.test(text);
  const limit = aboutName && !aboutSize ? undefined : offeredLimit(complaint, value);
  // An account that cannot pay for the whole cap can still pay for a useful part of it, or else it is out of money.
  if (/afford/.test(text) && !(Number(limit) >= LEAST_ROOM)) return [];
  if (limit) return [lowered(`${limit}`, () => limit)];
  const other = cap.path.length === 1 && !needsCap && !aboutSize && OTHER_NAME[cap.name];
  if (other && !made.some(({ key }) => key === 'cap name')) return [renamed(cap.name, other)];
  if (needsCap) return aboutSize ? [lowered(`${value >> 1}`, () => value >> 1)] : [];
  // The server's own limit applies in place of one that is too high, or that it has no field for.
  const when = (later: JsonObject): boolean => Number(valueAt(later, cap.path)) >= (aboutSize ? value : 0);
  return [
    { ...change(cap, undefined, { shownAs: 'max_tokens', when }), key: `cap none ${value}`, staysWithinCap: aboutSize },
  ];
}
