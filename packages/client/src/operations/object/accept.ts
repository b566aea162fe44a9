import { refuse } from '@hermes/provider-core/hooks';
import { isObject } from '@hermes/provider-core/json';
import { acceptChat } from '../chat/request/accept.js';
import { acceptSchema } from '../schema/schema.js';
import type { ObjectRequest } from './types.js';

type AnswerFields = Pick<ObjectRequest, 'schema' | 'schemaName' | 'repairs'>;

/** Checks and copies the fields that ask for a value, which `object` and `run` share. */
export function acceptAnswerFields({ schema, schemaName, repairs }: AnswerFields): AnswerFields {
  if (schemaName !== undefined && typeof schemaName !== 'string') refuse('schemaName', 'must be a string.');
  if (repairs !== undefined && !(Number.isInteger(repairs) && repairs >= 0))
    refuse('repairs', 'must be a whole number, 0 or more.');
  return { schema: acceptSchema(schema, 'schema'), schemaName, repairs };
}

export function acceptObject(given: ObjectRequest): ObjectRequest {
  if (!isObject(given as unknown)) refuse('it', 'must be an object with messages.');
  const { schema, schemaName, repairs, ...request } = given;
  return { ...acceptChat(request), ...acceptAnswerFields(given) };
}
