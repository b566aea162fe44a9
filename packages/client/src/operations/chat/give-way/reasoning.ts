import type { Effort, JsonObject } from '@hermes/provider-core';
import { clampEffort, EFFORTS } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { capOf, LEAST_THINKING_BUDGET } from './cap.js';
import type { Concession, Refusal } from './concession.js';
import {
  change,
  drop,
  keepOnlyFirst,
  offeredNumber,
  type Setting,
  settingsOf,
  valueAt,
  withValue,
} from './settings.js';

const ABOUT_REASONING = /reasoning|think|effort|thought|budget/;
const LEVEL = /effort$|^think(ing_level)?$/;
/** The next effort to try when a server refuses one and offers no other. */
const NEIGHBOUR: Record<string, Effort> = { none: 'low', minimal: 'low', medium: 'high', xhigh: 'high', max: 'high' };
const USUAL_BUDGET = 8000;

const mentions = (text: string, word: string): boolean => new RegExp(`(?<![\\w-])${word}(?![\\w-])`).test(text);

/** The effort that a complaint offers in place of ours. Reasoning that was asked for is never turned off. */
function otherLevel(level: Setting, { complaint: { text }, made }: Refusal): Concession | undefined {
  const ours = String(level.value).toLowerCase();
  const prefix = `${level.path.join('.')} `;
  const tried = (effort: string): boolean =>
    made.some(({ key }) => key.startsWith(prefix) && key.toLowerCase().includes(`"${effort}"`));
  const offered = EFFORTS.filter(
    (effort) => effort !== 'none' && effort !== ours && !tried(effort) && mentions(text, effort),
  );
  const to = offered.length ? clampEffort(ours as Effort, offered) : mentions(text, ours) && NEIGHBOUR[ours];
  if (!to || tried(to)) return undefined;
  return change(level, level.value === ours ? to : to.toUpperCase(), { shownAs: 'reasoning.effort' });
}

/** Claude has two ways to be told to think, and each model takes only some. */
function otherMode(thinking: Setting, { body, complaint, request }: Refusal): Concession | undefined {
  const { type } = asObject(thinking.value);
  const offersOther =
    mentions(complaint.text, 'adaptive') || (type === 'adaptive' && /\Wenabled\W.*\Wdisabled/.test(complaint.text));
  if (!offersOther || (type !== 'enabled' && type !== 'adaptive')) return undefined;
  const effortPath = thinking.path.with(-1, 'output_config').concat('effort');
  const asked = request.reasoning?.effort ?? request.reasoning_effort;
  const effort = asked && clampEffort(asked, ['low', 'medium', 'high']);
  const budget = Math.max(
    LEAST_THINKING_BUDGET,
    Math.min(USUAL_BUDGET, Number(capOf(body)?.value ?? Infinity) / 2) | 0,
  );
  const swap = change(
    thinking,
    type === 'enabled' ? { type: 'adaptive' } : { type: 'enabled', budget_tokens: budget },
    { shownAs: 'reasoning' },
  );
  return {
    key: `thinking mode ${JSON.stringify(thinking.value)}`,
    body(later, adjust) {
      const swapped = swap.body?.(later, adjust) ?? later;
      return swapped === later ? later : withValue(swapped, effortPath, type === 'enabled' ? effort : undefined);
    },
  };
}

/** A thinking budget that the server allows, and that leaves room for an answer. */
function otherBudget(budget: Setting, { body, complaint }: Refusal): Concession | undefined {
  const ours = Number(budget.value);
  const cap = Number(capOf(body)?.value);
  const to =
    ours >= cap && cap > LEAST_THINKING_BUDGET
      ? Math.max(LEAST_THINKING_BUDGET, cap >> 1)
      : offeredNumber(complaint, ours);
  return to ? change(budget, to, { shownAs: 'reasoning' }) : undefined;
}

/** An instruction to set a reasoning field, which may come even though the request says nothing about reasoning. */
const INSTRUCTIONS = [
  /\bset \W?(reasoning[_.]effort|enable_thinking)\W? ?(?:to|=) ?\W?(\w+)/,
  /(reasoning_effort|enable_thinking)\W? (?:parameter )?(?:must be set|is restricted) to \W?(\w+)/,
];

/** Some models take tools, or a call that is not streamed, only with reasoning off, and say so. */
function instructed({ body, complaint }: Refusal): Concession | undefined {
  const [, field, word = ''] = INSTRUCTIONS.map((pattern) => pattern.exec(complaint.text)).find(Boolean) ?? [];
  const path = field?.split('.');
  const to = /^(true|false)$/.test(word) ? word === 'true' : EFFORTS.find((effort) => effort === word);
  if (!path || to === undefined || valueAt(body, path) === to) return undefined;
  const when = (later: JsonObject): boolean =>
    Boolean(later.tools) === Boolean(body.tools) &&
    (!/stream/.test(complaint.text) || later.stream === body.stream) &&
    valueAt(later, path) !== to;
  return change({ path, name: 'reasoning.effort', value: valueAt(body, path) }, to, { when });
}

/** Answers a refusal of an effort, a budget, or reasoning itself. */
export function findReasoning(refusal: Refusal): Concession[] {
  const { body, complaint } = refusal;
  const sent = settingsOf(body).filter(({ name }) => ABOUT_REASONING.test(name));
  const level = sent.find(({ name, value }) => LEVEL.test(name) && typeof value === 'string');
  const quotesLevel =
    level && new RegExp(`['"\`]${String(level.value).replace(/\W/g, '')}\\\\?['"\`]`, 'i').test(complaint.text);
  const thinking = sent.find(({ name }) => name === 'thinking');
  const mode = thinking && otherMode(thinking, refusal);
  const inNamed = (setting: Setting): boolean =>
    setting.path.slice(0, -1).some((key) => /^(output_config|chat_template_kwargs)$/.test(key) && complaint.names(key));
  if (!ABOUT_REASONING.test(complaint.text) && !quotesLevel && !mode)
    return sent.filter(inNamed).map((setting) => drop(setting, complaint, 'reasoning.effort'));

  const budget = /budget/.test(complaint.text) && sent.find(({ name }) => name.includes('budget'));
  const changed =
    instructed(refusal) ?? mode ?? (budget ? otherBudget(budget, refusal) : level && otherLevel(level, refusal));
  if (changed) return [changed];
  const isWithin = (inner: Setting, outer: Setting): boolean =>
    inner !== outer && outer.path.every((key, i) => key === inner.path[i]);
  // The innermost field that is named goes. If none is named, all of them do. Claude's budget cannot go alone.
  const named = sent.filter(({ name }) => complaint.names(name) && name !== 'budget_tokens');
  const going = named.length
    ? named.filter((outer) => !named.some((inner) => isWithin(inner, outer)))
    : sent.filter((inner) => !sent.some((outer) => isWithin(inner, outer)));
  const outermost = named.filter((inner) => !named.some((outer) => isWithin(inner, outer)));
  return (
    keepOnlyFirst(outermost, complaint) ??
    going.map((setting) => drop(setting, complaint, setting === level ? 'reasoning.effort' : 'reasoning'))
  );
}
