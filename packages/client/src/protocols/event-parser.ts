// A stream's events mostly differ in one or two values. Once two have shown which, the rest of a later event only has
// to be compared, which takes half the time of parsing it. This works for any vendor's events, whatever they hold.
import type { JsonObject } from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { STRING, stringValue } from './delta-pattern.js';

/** Splits valid JSON, so that its strings and numbers stand at the odd positions. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*)/;
const STRING_HOLE = new RegExp(STRING, 'y');
/** A longer number is left to the plain path, which keeps every digit. */
const NUMBER_HOLE = /-?(?:0|[1-9]\d{0,14})(?:\.\d+)?/y;
/** Stands for a hole while a template is made. An event that holds it is not learned from. */
const MARK = '\\u0000';
/** Learning costs several parses, so a stream whose events have no steady shape seldom tries it. */
const CREDIT = { start: -2, hit: 1, miss: 0.25, learning: 8, most: 32 };
const DEEPEST = 16;

/** How to copy one object or list of an event: `holes` name its values that vary, and `inner` its objects and lists. */
interface Plan {
  constant: JsonObject | unknown[];
  holes: [key: string | number, hole: number][];
  inner: [key: string | number, plan: Plan][];
}

interface Template {
  /** The punctuation and keys, which two events of one shape have in common. */
  shape: string;
  /** The positions, among the tokens, of the values that vary. */
  varying: number[];
  /** The text around the holes, and the pattern for each hole. */
  texts: string[];
  patterns: RegExp[];
  plan: Plan;
}

function planOf(constant: Plan['constant'], depth: number): Plan | undefined {
  const plan: Plan = { constant, holes: [], inner: [] };
  for (const [key, value] of Array.isArray(constant) ? constant.entries() : Object.entries(constant)) {
    if (typeof value === 'string' && value[0] === '\0') plan.holes.push([key, Number(value.slice(1))]);
    if (typeof value !== 'object' || !value) continue;
    const inner = depth < DEEPEST && planOf(value as JsonObject, depth + 1);
    if (!inner) return undefined;
    plan.inner.push([key, inner]);
  }
  return plan;
}

/** A new object each time, because a decoder may keep or change any part of an event. */
function build({ constant, holes, inner }: Plan, values: unknown[]): JsonObject {
  const copy = (Array.isArray(constant) ? constant.slice() : { ...constant }) as JsonObject;
  for (const hole of holes) copy[hole[0]] = values[hole[1]];
  for (const part of inner) copy[part[0]] = build(part[1], values);
  return copy;
}

function shapeOf(tokens: string[]): string {
  const isValue = (i: number): boolean => i % 2 === 1 && !tokens[i + 1]?.trimStart().startsWith(':');
  return tokens.map((token, i) => (isValue(i) ? (token[0] === '"' ? 's' : 'n') : token)).join('');
}

/** The template that fits two valid events, if they have one shape. It keeps the holes of `known`. */
function learn(earlier: string, later: string, known: Template | undefined): Template | undefined {
  const [before, tokens] = [earlier.split(TOKEN), later.split(TOKEN)];
  const shape = shapeOf(tokens);
  if (shape !== shapeOf(before) || later.includes(MARK) || tokens.some((token) => /^-?\d{16}/.test(token)))
    return undefined;
  const kept = known?.shape === shape ? known.varying : [];
  const varying = [...tokens.keys()].filter((i) => tokens[i] !== before[i] || kept.includes(i));
  const quotes = varying.map((i) => (tokens[i]?.[0] === '"' ? '"' : ''));
  const between = [...varying, tokens.length].map((end, n) => tokens.slice((varying[n - 1] ?? -1) + 1, end).join(''));
  const plan = planOf(JSON.parse(between.reduce((json, text, n) => `${json}"${MARK}${n - 1}"${text}`)), 0);
  const texts = between.map((text, n) => [quotes[n - 1], text, quotes[n]].join(''));
  return plan && { shape, varying, texts, plan, patterns: quotes.map((quote) => (quote ? STRING_HOLE : NUMBER_HOLE)) };
}

function fill({ texts, patterns, plan }: Template, data: string): JsonObject | undefined {
  const values: unknown[] = [];
  for (let i = 0, at = 0; ; i++) {
    const text = texts[i] as string;
    const start = at + text.length;
    if (data.slice(at, start) !== text) return undefined;
    const pattern = patterns[i];
    if (!pattern) return start === data.length ? build(plan, values) : undefined;
    pattern.lastIndex = start;
    if (!pattern.test(data)) return undefined;
    at = pattern.lastIndex;
    values.push(pattern === STRING_HOLE ? stringValue(data.slice(start, at)) : Number(data.slice(start, at)));
  }
}

/** Parses the small events of one stream. Each result equals that of `parseExact`. */
export class EventParser {
  #template: Template | undefined;
  #last: string | undefined;
  #credit: number = CREDIT.start;

  /** The event, if it has the shape of those before it. */
  repeat(data: string): JsonObject | undefined {
    const event = this.#template && fill(this.#template, data);
    if (!event) return undefined;
    this.#last = data;
    if (this.#credit < CREDIT.most) this.#credit += CREDIT.hit;
    return event;
  }

  parse(data: string): unknown {
    const event = parseExact(data);
    if (!isObject(event)) return event;
    this.#credit += CREDIT.miss;
    if (this.#last && this.#credit >= 0) {
      this.#credit -= CREDIT.learning;
      this.#template = learn(this.#last, data, this.#template) ?? this.#template;
    }
    // An event keeps the whole read that it came in alive, so it is held only if the next may be learned from it.
    this.#last = this.#credit + CREDIT.miss >= 0 ? data : undefined;
    return event;
  }
}
