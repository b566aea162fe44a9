import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObject, isObject } from '@hermes/provider-core/json';
import type { OperationRequest } from './types.js';

/** What a field must be, in words and as a test. */
export type FieldRule = [expected: string, test: (value: unknown) => boolean];

export const STRING: FieldRule = ['a string', (value) => typeof value === 'string'];
export const TEXT: FieldRule = ['a string that is not blank', (value) => typeof value === 'string' && /\S/.test(value)];
export const NUMBER: FieldRule = ['a number', Number.isFinite];
export const COUNT: FieldRule = ['a whole number, 1 or more', (value) => Number.isInteger(value) && Number(value) > 0];

const COMMON: Record<string, FieldRule> = {
  model: STRING,
  extra_body: ['an object', isObject],
  stream: ['left out, because this operation gives its result whole', (value) => value === false || value === 'false'],
};

/** Refuses a request with a field at fault. A field that has no rule is left to the codec. */
export function checkRequest<Request extends OperationRequest>(
  request: JsonObject,
  required: Record<string, FieldRule>,
  optional: Record<string, FieldRule>,
): Request {
  for (const [name, [expected, test]] of Object.entries({ ...COMMON, ...optional, ...required }))
    if ((name in required || request[name] !== undefined) && !test(request[name])) refuse(name, `must be ${expected}.`);
  const { stream: _, ...fields } = request;
  return fields as unknown as Request;
}

/** Refuses a list that is empty or holds anything but strings, naming the first such item. */
export function checkTexts(texts: unknown, name: string): asserts texts is string[] {
  if (!Array.isArray(texts) || !texts.length) refuse(name, 'must be a list of one or more strings.');
  const fault = texts.findIndex((text) => typeof text !== 'string');
  if (fault >= 0) refuse(`${name}[${fault}]`, 'must be a string.');
}

const LIST: FieldRule = ['a list', Array.isArray];
const DECODED: Record<string, [field: string, ...FieldRule]> = {
  embed: ['embeddings', ...LIST],
  rerank: ['results', ...LIST],
  image: ['images', ...LIST],
  speech: ['audio', '{ bytes, mediaType }', (value) => ArrayBuffer.isView(asObject(value).bytes)],
  transcribe: ['text', ...STRING],
};

/** Throws if what a codec returned lacks its operation's main field, as when it passes on a reply unread. */
export function checkDecoded(decoded: object, operation: string, provider: string): void {
  const [field = '', expected, test] = DECODED[operation] ?? [];
  if (test && !test(asObject(decoded)[field]))
    throw new ProviderError(
      'invalid_response',
      `The ${operation} codec of ${provider} must give ${field} as ${expected}.`,
    );
}
