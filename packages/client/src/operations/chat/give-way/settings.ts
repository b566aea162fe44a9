import type { JsonObject } from '@hermes/provider-core';
import { asObject, isObject } from '@hermes/provider-core/json';
import { snakeCase } from './complaint.js';
import type { Complaint, Concession } from './concession.js';

/** A field of a wire body outside its messages and tools, at any depth. */
export interface Setting {
  path: string[];
  /** The last step of `path`, in snake case. */
  name: string;
  value: unknown;
}

/** Fields that hold the caller's own keys, or that say where data may go. Nothing inside them is a setting. */
const OPAQUE = /schema|format|metadata|labels|provider|logit_bias|tool_c|guardrail|safety/;

export function settingsOf(object: JsonObject, parent: string[] = []): Setting[] {
  return Object.entries(object).flatMap(([key, value]) => {
    const setting = { path: [...parent, key], name: snakeCase(key), value };
    if (value === undefined) return [];
    return isObject(value) && !OPAQUE.test(setting.name) ? [setting, ...settingsOf(value, setting.path)] : setting;
  });
}

export function valueAt(body: JsonObject, path: readonly string[]): unknown {
  return path.reduce<unknown>((value, key) => asObject(value)[key], body);
}

/** A copy of `body` with `value` at `path`. `undefined` removes the field, and any object that this leaves empty. */
export function withValue(body: JsonObject, [key = '', ...rest]: readonly string[], value: unknown): JsonObject {
  const inner = rest.length ? withValue(asObject(body[key]), rest, value) : value;
  const copy = { ...body, [key]: inner };
  if (inner === undefined || (rest.length && !Object.keys(inner as object).length)) delete copy[key];
  return copy;
}

/** Whether the server objects to a field whatever its value, so that the lesson holds for other values too. */
function refusesField({ subject }: Complaint, { value }: Setting): boolean {
  const aboutValue =
    /value|must|between|range|only|mandatory|disabl/.test(subject) || subject.includes(String(value).toLowerCase());
  return (
    !aboutValue && /unknown|unrecogni|unsupported|extra|deprecated|n[o']t (support|permit|allow|enabled)/.test(subject)
  );
}

interface ChangeOptions {
  /** The path in `adjustments`. Default: the setting's name. */
  shownAs?: string;
  /** Which later bodies to change. Default: those with the value that was refused. */
  when?: 'present' | ((body: JsonObject) => boolean);
}

/** The concession that gives a setting another value, or drops it if `to` is `undefined`. */
export function change(
  { path, name, value }: Setting,
  to: unknown,
  { shownAs = name, when }: ChangeOptions = {},
): Concession {
  const refused = JSON.stringify(value);
  function applies(body: JsonObject): boolean {
    if (typeof when === 'function') return when(body);
    const current = valueAt(body, path);
    return when ? current !== undefined : JSON.stringify(current) === refused;
  }
  return {
    key: `${path.join('.')} ${when ? '' : refused?.slice(0, 100)} ${JSON.stringify(to)}`,
    body(body, adjust) {
      if (!applies(body)) return body;
      if (to === undefined) adjust(shownAs, 'dropped', 'the server refused it');
      else
        adjust(
          shownAs,
          value === undefined ? 'added' : 'changed',
          `the server refused it, so it is ${JSON.stringify(to)}`,
        );
      return withValue(body, path, to);
    },
  };
}

/** The concession that drops a setting. */
export function drop(setting: Setting, complaint: Complaint, shownAs?: string): Concession {
  return change(setting, undefined, { shownAs, when: refusesField(complaint, setting) ? 'present' : undefined });
}

/** Answers a complaint that the settings may not be sent together, if it is one. */
export function keepOnlyFirst([kept, ...others]: Setting[], { subject }: Complaint): Concession[] | undefined {
  if (!kept || !others.length || !/both|only one|together|either|same time|simultaneous|exclusive|greedy/.test(subject))
    return undefined;
  return others.map((other) =>
    change(other, undefined, { when: (body) => [kept, other].every(({ path }) => valueAt(body, path) !== undefined) }),
  );
}

/** Of the numbers that a complaint allows, the nearest to the one that it refused. An open range offers none. */
export function offeredNumber({ text, numbers }: Complaint, refused: number, most = Infinity): number | undefined {
  if (/[<>] ?-?\d|than (?!or)|strictly|exclusive|\(\d[\d.]*,|\d\)/.test(text)) return undefined;
  if (!/only|must|should|between|range|at (most|least)|or equal|[<>]=|maximum|minimum/.test(text)) return undefined;
  const offered = numbers.filter((number) => number !== refused && Math.abs(number) <= most);
  return offered.sort((a, b) => Math.abs(a - refused) - Math.abs(b - refused))[0];
}
