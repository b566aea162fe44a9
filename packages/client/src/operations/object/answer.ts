import { type ChatMessage, type ChatResult, ProviderError } from '@hermes/provider-core';
import { asObject, parseExact } from '@hermes/provider-core/json';
import type { Schema } from '../schema/types.js';
import { type Validate, validatorOf } from '../schema/validate.js';
import { type Shape, shapeOf } from './shape.js';

/** The value that a call must end with. */
export interface Answer extends Shape {
  name: string;
  validate: Validate;
}

/** The value that a reply holds, or why it holds none. `isFinal`: asking again would not help. */
export interface Reading {
  object?: unknown;
  problem?: string;
  isProse?: boolean;
  isFinal?: boolean;
}

/** Refuses a schema that cannot be sent or checked, before a reply has been paid for. */
export async function prepareAnswer(schema: Schema, name?: string): Promise<Answer> {
  // OpenAI takes up to 64 of these characters in a schema's name. Some are left for `namedApart`.
  const legalName = name?.replace(/[^\w-]/g, '_').slice(0, 56) || 'response';
  return { ...shapeOf(schema), name: legalName, validate: await validatorOf(schema, 'schema') };
}

/** The answer under a name that no tool has, so that a call of that tool is not taken for the answer. */
export function namedApart(answer: Answer, tools: readonly { function?: { name: string } }[] = []): Answer {
  const isTaken = tools.some((tool) => tool.function?.name === answer.name);
  return isTaken ? namedApart({ ...answer, name: `${answer.name}_answer` }, tools) : answer;
}

/** A long id keeps its digits as a string. A round number, such as the mass of a planet, loses nothing as a double. */
const reviveLongInteger = (digits: string): unknown =>
  /^-?\d{1,15}0+$/.test(digits) && Math.abs(Number(digits)) >= 1e21 ? Number(digits) : digits;

/** Where the JSON of a reply may be: all of its text, the text after thinking or in a fence, or its last parts. */
function* candidates({ text, parts }: ChatResult): Generator<string> {
  yield text;
  const lastPart = parts.findLast((part) => part.type === 'text')?.text ?? '';
  // Each citation starts a new part, so the text after a search may be several.
  const closing = parts.slice(parts.findLastIndex((part) => part.type !== 'text') + 1);
  const lastRun = closing.map((part) => (part.type === 'text' ? part.text : '')).join('');
  for (const dressed of [text.replace(/^\s*<think>[\s\S]*?<\/think>/, ''), lastRun, lastPart])
    yield dressed.trim().replace(/^```\w*|```$/g, '');
}

/** The code blocks of a text, last first. A fence that ends its line cannot be inside a JSON string. */
const fenced = (text: string): string[] =>
  text
    .split(/```\w*[ \t]*$/m)
    .filter((_, i) => i % 2)
    .reverse();

const unwrap = (json: unknown, { isWrapped }: Shape): unknown =>
  isWrapped && 'value' in asObject(json) ? asObject(json).value : json;

async function readJson(answer: Answer, text: string): Promise<Reading | undefined> {
  const json = parseExact(text, reviveLongInteger);
  if (json === undefined) return undefined;
  const rounded = (): unknown => unwrap(JSON.parse(text), answer);
  const { value, fault } = await answer.validate(unwrap(json, answer), rounded);
  return fault === undefined ? { object: value } : { problem: `The reply does not fit the schema: ${fault}` };
}

export async function readAnswer(answer: Answer, reply: ChatResult): Promise<Reading> {
  if (reply.finishReason === 'length')
    return { problem: 'The reply was cut off before the object was complete. Raise max_tokens.', isFinal: true };
  if (reply.finishReason === 'content_filter')
    return { problem: 'The model refused to give the object.', isFinal: true };
  for (const text of candidates(reply)) {
    const reading = await readJson(answer, text);
    if (reading) return reading;
  }
  for (const text of fenced(reply.text)) {
    const reading = await readJson(answer, text);
    if (reading) return { ...reading, isProse: true };
  }
  return { problem: 'The reply is not JSON.', isProse: true };
}

export function unusableReply(reply: ChatResult, problem: string): ProviderError {
  const details = { provider: reply.provider, text: reply.text, partial: reply, retryable: false };
  return new ProviderError(
    reply.finishReason === 'content_filter' ? 'content_filter' : 'invalid_response',
    problem,
    details,
  );
}

export function repairMessage(problem: string): ChatMessage {
  return { role: 'user', content: `${problem}\nGive the whole answer again, as JSON that fits the schema.` };
}
